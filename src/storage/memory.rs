//! A database that lasts as long as the page. It stands in where the browser allows no other.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::future::ready;

use super::database::{Answer, Batch, Database, StoreError};

#[derive(Default)]
pub struct Memory(RefCell<BTreeMap<String, String>>);

impl Database for Memory {
    fn read<'a>(&'a self, prefix: &'a str) -> Answer<'a, Vec<(String, String)>> {
        let table = self.0.borrow();
        let from = table.range(prefix.to_owned()..);
        let found = from.take_while(|(key, _)| key.starts_with(prefix));
        Box::pin(ready(Ok(found
            .map(|(key, text)| (key.clone(), text.clone()))
            .collect())))
    }

    fn write(&self, batch: Batch) -> Answer<'_, ()> {
        let mut table = self.0.borrow_mut();
        if batch
            .expected
            .is_some_and(|(key, text)| table.get(&key) != text.as_ref())
        {
            return Box::pin(ready(Err(StoreError::Conflict)));
        }
        for prefix in &batch.removed {
            table.retain(|key, _| !key.starts_with(prefix));
        }
        table.extend(batch.put);
        Box::pin(ready(Ok(())))
    }
}
