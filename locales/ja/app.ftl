app_description = ナンプレ、ヒット＆ブロー、マスターマインド、三目並べを、理由まで教えてくれるコーチと一緒に。アカウントもサーバーも通信も不要です。
pages_list = ページ
menu_button = メニュー
header_today = 今日
header_learn = 学ぶ
header_progress = 成績
page_sudoku = ナンプレ
page_bulls_and_cows = ヒット＆ブロー
page_mastermind = マスターマインド
page_tic_tac_toe = 三目並べ

page_course = ナンプレを学ぶ
page_review = ナンプレの振り返り
page_title = { $page } · Parlour
page_loading = 読み込み中…

language_name = 日本語
language_label = 言語
language_note = 英語以外はAIモデルによる翻訳です。訳を直すには、Parlourのソースの「locales」フォルダーにあるファイルを編集してください。

theme_label = テーマ
theme_system = 自動
theme_light = ライト
theme_dark = ダーク
theme_frost = フロスト
theme_midnight = ミッドナイト
theme_contrast = コントラスト

engine_restarted = エンジンが停止したため、再起動しました。ゲームは無事です。
engine_failed = エンジンが停止したか、読み込めませんでした。ゲームは無事です。

lacks_javascript = ParlourにはJavaScriptとWebAssemblyが必要です。このページでJavaScriptを許可してください。
lacks_wasm = ParlourにはWebAssemblyが必要ですが、このブラウザーでは未対応か無効になっています。
lacks_simd = ParlourにはSIMD対応のWebAssemblyが必要ですが、このブラウザーでは未対応か無効になっています。
lacks_css = Parlourには2024年のCSS機能が必要ですが、このブラウザーでは未対応か無効になっています。
browser_floor = Chrome 123、Firefox 125、Safari 17.5以降で動作します。
start_failed = Parlourを起動できませんでした。接続を確認して、再読み込みしてください。
part_failed = Parlourの一部を読み込めませんでした。接続を確認してください。ゲームは無事です。
crash_needs_reload = エラーが起きたため、再起動が必要です。保存済みのゲームは無事です。
crash_restarted = エラーが起きたため、再起動しました。ゲームは元のままです。
reload = 再読み込み
update_ready = 更新の準備ができました。ゲームは引き継がれます。
update_now = 今すぐ更新
update_later = あとで
works_offline = オフラインでも遊べるようになりました。
