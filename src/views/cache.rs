//! A large part of a shared result, which can be freed before the rest.

use std::sync::Mutex;

/// The value should be cheap to clone.
pub struct Cache<T>(Mutex<Option<T>>);

impl<T: Clone> Cache<T> {
    pub fn new(value: Option<T>) -> Self {
        Self(Mutex::new(value))
    }

    pub fn get(&self) -> Option<T> {
        self.0.lock().ok()?.clone()
    }

    pub fn forget(&self) {
        // Freeing is slow, so it is done once the lock is open again.
        let value = self.0.lock().map(|mut value| value.take()).ok();
        drop(value);
    }
}
