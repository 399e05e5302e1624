//! IndexedDB, as one sorted table of texts.

use std::cell::Cell;
use std::rc::Rc;

use futures::channel::oneshot;
use futures::future::{Either, select};
use idb::request::OpenDatabaseRequest;
use idb::{
    DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, Request,
    TransactionMode,
};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

use super::window;

const NAME: &str = "parlour";
const VERSION: u32 = 1;
const TABLE: &str = "texts";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    /// Storage is blocked or full.
    Refused,
    /// A later release has upgraded the database.
    Newer,
    /// A key did not hold what was expected.
    Unexpected,
}

impl From<idb::Error> for Failure {
    fn from(_: idb::Error) -> Self {
        Self::Refused
    }
}

pub struct IndexedDb(idb::Database);

impl IndexedDb {
    pub async fn open() -> Result<Self, Failure> {
        let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            // Without its table, every transaction fails and says so.
            let _ = event
                .database()
                .and_then(|new| new.create_object_store(TABLE, ObjectStoreParams::new()));
        });
        let (success, error, opened) = outcome();
        request.on_success(|_| success());
        request.on_error(|_| error());
        request.forget_callbacks();
        if !opened.await {
            return Err(why_not_opened(&request));
        }
        let mut database = request.database()?;
        // An open connection would hold up a later release's upgrade.
        let closer = request.database()?;
        database.on_version_change(move |_| closer.close());
        database.forget_callbacks();
        Ok(Self(database))
    }

    /// Every key that begins so, in order, with its text.
    pub async fn read(&self, beginning: &str) -> Result<Vec<(String, String)>, Failure> {
        let table = self.table(TransactionMode::ReadOnly)?;
        let keys = table.get_all_keys(Some(range(beginning)?), None)?;
        let values = table.get_all(Some(range(beginning)?), None)?;
        completed(&table)
            .await
            .then_some(())
            .ok_or(Failure::Refused)?;
        let texts = |list: JsValue| {
            let items = list.unchecked_into::<Array>().into_iter();
            items.map(|item| item.as_string().unwrap_or_default())
        };
        Ok(texts(keys.result()?).zip(texts(values.result()?)).collect())
    }

    /// One transaction: removes the keys with these beginnings, then puts these texts. Nothing
    /// changes unless the `expected` key holds that text, or that absence of one.
    pub async fn write(
        &self,
        expected: Option<(String, Option<String>)>,
        removed: &[String],
        put: &[(String, String)],
    ) -> Result<(), Failure> {
        let table = self.table(TransactionMode::ReadWrite)?;
        let failure = Rc::new(Cell::new(Failure::Refused));
        let send = || -> Result<(), idb::Error> {
            if let Some((key, text)) = expected {
                expect(&table, &key, text, Rc::clone(&failure))?;
            }
            for beginning in removed {
                table.delete(range(beginning)?)?;
            }
            for (key, text) in put {
                table.put(&text.into(), Some(&key.into()))?;
            }
            Ok(())
        };
        if send().is_err() {
            table.transaction().abort()?;
        }
        completed(&table).await.then_some(()).ok_or(failure.get())
    }

    fn table(&self, mode: TransactionMode) -> Result<ObjectStore, idb::Error> {
        self.0.transaction(&[TABLE], mode)?.object_store(TABLE)
    }
}

/// Asks the browser not to clear the site's data when the disk runs short.
pub fn ask_to_persist() {
    let storage = window().navigator().storage();
    // A page that is not served securely has no storage manager.
    if !storage.is_undefined() {
        let _ = storage.persist();
    }
}

fn why_not_opened(request: &OpenDatabaseRequest) -> Failure {
    match request.error() {
        Ok(Some(error)) if error.name() == "VersionError" => Failure::Newer,
        _ => Failure::Refused,
    }
}

fn range(beginning: &str) -> Result<Query, idb::Error> {
    let end = format!("{beginning}\u{ffff}");
    Ok(KeyRange::bound(&beginning.into(), &end.into(), None, None)?.into())
}

/// Aborts the table's transaction unless the key holds this text.
fn expect(
    table: &ObjectStore,
    key: &str,
    text: Option<String>,
    failure: Rc<Cell<Failure>>,
) -> Result<(), idb::Error> {
    let (mut request, transaction) = (table.get(JsValue::from(key))?, table.transaction());
    request.on_success(move |event| {
        let found = idb::Event::target(&event).and_then(|request| request.result());
        if found.ok().and_then(|found| found.as_string()) != text {
            failure.set(Failure::Unexpected);
            let _ = transaction.abort();
        }
    });
    request.forget_callbacks();
    Ok(())
}

/// Whether the table's transaction goes through. The callbacks are left to the garbage collector,
/// so that a task may be cancelled while it waits.
fn completed(table: &ObjectStore) -> impl Future<Output = bool> + use<> {
    let (mut transaction, (success, error, completed)) = (table.transaction(), outcome());
    transaction.on_complete(|_| success());
    transaction.on_abort(|_| error());
    transaction.forget_callbacks();
    completed
}

/// Callbacks for success and for failure, and whether the one to be called was the first.
fn outcome() -> (impl FnOnce(), impl FnOnce(), impl Future<Output = bool>) {
    let ((success, succeeded), (failure, failed)) = (oneshot::channel(), oneshot::channel());
    (
        move || success.send(()).unwrap_or_default(),
        move || failure.send(()).unwrap_or_default(),
        async { matches!(select(succeeded, failed).await, Either::Left((Ok(()), _))) },
    )
}
