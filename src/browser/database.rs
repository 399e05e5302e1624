//! IndexedDB, as one sorted table of texts.

use std::any::Any;
use std::pin::pin;
use std::rc::Rc;

use futures::channel::oneshot;
use futures::future::{Either, select};
use futures::lock::Mutex;
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use idb::request::OpenDatabaseRequest;
use idb::{
    DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, Request,
    TransactionMode,
};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{EventTarget, IdbRequest, IdbTransaction};

use super::window;

const NAME: &str = "parlour";
const VERSION: u32 = 1;
const TABLE: &str = "texts";
/// A browser may leave the request to open a database unanswered.
const PATIENCE_MS: u32 = 10_000;
/// A transaction that takes longer may be waiting for one that another tab holds open.
const DELAY_MS: u32 = 3000;

/// Called when a transaction is delayed. What it gives is dropped when the wait is over.
pub type OnDelay = fn() -> Rc<dyn Any>;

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
pub struct IndexedDb {
    connection: Mutex<Rc<idb::Database>>,
    on_delay: OnDelay,
}

impl IndexedDb {
    pub async fn open(on_delay: OnDelay) -> Result<Self, Failure> {
        let connection = Mutex::new(Rc::new(connect().await?));
        Ok(Self {
            connection,
            on_delay,
        })
    }

    /// Every key that begins so, in order, with its text.
    pub async fn read(&self, prefix: &str) -> Result<Vec<(String, String)>, Failure> {
        self.transact(TransactionMode::ReadOnly, async |table| {
            let keys = table.get_all_keys(Some(range(prefix)?), None)?;
            let values = table.get_all(Some(range(prefix)?), None)?;
            completion(&table).await?;
            let texts = |list: JsValue| {
                let items = list.unchecked_into::<Array>().into_iter();
                items.map(|item| item.as_string().unwrap_or_default())
            };
            Ok(texts(keys.result()?).zip(texts(values.result()?)).collect())
        })
        .await
    }

    /// One transaction: removes the keys with these prefixes, then puts these texts. Nothing
    /// changes unless the `expected` key holds that text, or that absence of one.
    pub async fn write(
        &self,
        expected: Option<(String, Option<String>)>,
        removed: &[String],
        put: &[(String, String)],
    ) -> Result<(), Failure> {
        self.transact(TransactionMode::ReadWrite, async |table| {
            let completed = completion(&table);
            if let Some((key, text)) = &expected {
                let request = IdbRequest::from(table.get(JsValue::from(key))?);
                outcome(&request, "success", "error").await?;
                if request.result().ok().and_then(|found| found.as_string()) != *text {
                    return Err(Failure::Unexpected);
                }
            }
            let send = || -> Result<(), idb::Error> {
                for prefix in removed {
                    table.delete(range(prefix)?)?;
                }
                for (key, text) in put {
                    table.put(&text.into(), Some(&key.into()))?;
                }
                Ok(())
            };
            if send().is_err() {
                table.transaction().abort()?;
            }
            completed.await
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
            let table = connection
                .transaction(&[TABLE], mode)?
                .object_store(TABLE)?;
            match select(pin!(work(table)), TimeoutFuture::new(DELAY_MS)).await {
                Either::Left((outcome, _)) => outcome,
                Either::Right(((), work)) => {
                    let _notice = (self.on_delay)();
                    work.await
                }
            }
        };
        let connection = Rc::clone(&*self.connection.lock().await);
        match attempt(&connection).await {
            Err(Failure::Refused) => attempt(&*self.replace(&connection).await?).await,
            outcome => outcome,
        }
    }

    /// A connection in place of this one. Transactions that fail together share it.
    async fn replace(&self, failed: &Rc<idb::Database>) -> Result<Rc<idb::Database>, Failure> {
        let mut current = self.connection.lock().await;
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
    request.forget_callbacks();
    let request = web_sys::IdbOpenDbRequest::from(request);
    let opened = outcome(&request, "success", "error");
    let request = OpenDatabaseRequest::from(request);
    match select(pin!(opened), TimeoutFuture::new(PATIENCE_MS)).await {
        Either::Left((Ok(()), _)) => {}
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

fn range(prefix: &str) -> Result<Query, idb::Error> {
    let end = format!("{prefix}\u{ffff}");
    Ok(KeyRange::bound(&prefix.into(), &end.into(), None, None)?.into())
}

fn completion(table: &ObjectStore) -> impl Future<Output = Result<(), Failure>> + use<> {
    outcome(
        &IdbTransaction::from(table.transaction()),
        "complete",
        "abort",
    )
}

/// Waits for one of two events. The listeners go with the future, whether it ends or is cancelled.
fn outcome(
    target: &EventTarget,
    success: &'static str,
    failure: &'static str,
) -> impl Future<Output = Result<(), Failure>> + use<> {
    let listen = |event| {
        let (sender, heard) = oneshot::channel();
        (
            EventListener::once(target, event, |_| _ = sender.send(())),
            heard,
        )
    };
    let ((on_success, succeeded), (on_failure, failed)) = (listen(success), listen(failure));
    async move {
        let _listeners = (on_success, on_failure);
        match select(succeeded, failed).await {
            Either::Left((Ok(()), _)) => Ok(()),
            _ => Err(Failure::Refused),
        }
    }
}
