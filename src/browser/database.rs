//! IndexedDB, as one sorted table of texts.

use std::cell::Cell;
use std::pin::pin;
use std::rc::Rc;

use futures::channel::oneshot;
use futures::future::{Either, select};
use futures::lock::Mutex;
use gloo_timers::future::TimeoutFuture;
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
/// A browser may leave the request to open a database unanswered.
const PATIENCE_MS: u32 = 10_000;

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

/// A browser may drop the connection at any time, so it is opened again when a transaction fails.
pub struct IndexedDb(Mutex<Rc<idb::Database>>);

impl IndexedDb {
    pub async fn open() -> Result<Self, Failure> {
        Ok(Self(Mutex::new(Rc::new(connect().await?))))
    }

    /// Every key that begins so, in order, with its text.
    pub async fn read(&self, beginning: &str) -> Result<Vec<(String, String)>, Failure> {
        self.transact(TransactionMode::ReadOnly, async |table| {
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
        })
        .await
    }

    /// One transaction: removes the keys with these beginnings, then puts these texts. Nothing
    /// changes unless the `expected` key holds that text, or that absence of one.
    pub async fn write(
        &self,
        expected: Option<(String, Option<String>)>,
        removed: &[String],
        put: &[(String, String)],
    ) -> Result<(), Failure> {
        self.transact(TransactionMode::ReadWrite, async |table| {
            let failure = Rc::new(Cell::new(Failure::Refused));
            let send = || -> Result<(), idb::Error> {
                if let Some((key, text)) = &expected {
                    expect(&table, key, text.clone(), Rc::clone(&failure))?;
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
        })
        .await
    }

    /// Runs a transaction and, if it is refused, runs it once more on a new connection.
    async fn transact<T>(
        &self,
        mode: TransactionMode,
        work: impl AsyncFn(ObjectStore) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let attempt = async |connection: &idb::Database| {
            work(
                connection
                    .transaction(&[TABLE], mode)?
                    .object_store(TABLE)?,
            )
            .await
        };
        let connection = Rc::clone(&*self.0.lock().await);
        match attempt(&connection).await {
            Err(Failure::Refused) => attempt(&*self.replace(&connection).await?).await,
            outcome => outcome,
        }
    }

    /// A connection in place of this one. Transactions that fail together share it.
    async fn replace(&self, failed: &Rc<idb::Database>) -> Result<Rc<idb::Database>, Failure> {
        let mut current = self.0.lock().await;
        if Rc::ptr_eq(&current, failed) {
            *current = Rc::new(connect().await?);
            failed.close();
        }
        Ok(Rc::clone(&current))
    }
}

async fn connect() -> Result<idb::Database, Failure> {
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
    match select(pin!(opened), TimeoutFuture::new(PATIENCE_MS)).await {
        Either::Left((true, _)) => {}
        _ => return Err(why_not_opened(&request)),
    }
    let mut database = request.database()?;
    // An open connection would hold up a later release's upgrade.
    let closer = request.database()?;
    database.on_version_change(move |_| closer.close());
    database.forget_callbacks();
    Ok(database)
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
