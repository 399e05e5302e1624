#!/usr/bin/env bash
# Splits the page's WebAssembly into a core and its parts, for split.js: split.sh FOLDER OPTION...
# The options are wasm-opt's.
set -euo pipefail
source "$(dirname "$0")/tools.sh"

need_wasm_opt
need_bindgen
need_splitter

folder=$1
target=$(cargo metadata --format-version 1 --no-deps --offline | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')
wasm-split-cli "$target/$WASM/page/parlour.wasm" "$folder" --out-name parlour

cd "$folder"
# The parts import the core's table and stack pointer, which wasm-bindgen would otherwise hide.
wasm-bindgen parlour.wasm --target web --keep-lld-exports --no-demangle --no-typescript --out-dir .
rm parlour.wasm
for file in *.wasm; do
  wasm-opt "${@:2}" "$file" --output "$file"
done
