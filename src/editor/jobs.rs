//! Background work. Each purpose has a slot of its own, which runs at most one thread at a time.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use crate::puzzle::{Progress, Stop};
use crate::text::{Language, t};

/// Tells the front end that there is something new to show.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// How long a frame may wait for work on a small board.
pub const PATIENCE: Duration = Duration::from_millis(8);

/// What all slots share.
pub struct Workers {
    pub wake: Wake,
    /// How long to wait for a job that has just started. A quick result is then never seen to be missing.
    pub patience: Duration,
    /// Messages from workers that panicked, for the editor to show.
    pub failures: Vec<String>,
    /// How many slots were found busy since this was last reset.
    pub busy: usize,
}

impl Workers {
    pub fn new(wake: Wake) -> Self {
        Self {
            wake,
            patience: Duration::ZERO,
            failures: Vec::new(),
            busy: 0,
        }
    }
}

/// Runs the work, and turns a panic into a sentence.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let text = panic
            .downcast_ref::<&str>()
            .copied()
            .or(panic.downcast_ref::<String>().map(String::as_str));
        t!("worker-failed", reason = text.unwrap_or_default())
    })
}

/// Sorts a result into the shape that jobs have.
pub fn split<T>(result: Result<T, crate::puzzle::Halt>) -> Result<crate::error::Result<T>, Stop> {
    match result {
        Ok(value) => Ok(Ok(value)),
        Err(crate::puzzle::Halt::Failed(error)) => Ok(Err(error)),
        Err(crate::puzzle::Halt::Cancelled) => Err(Stop),
    }
}

type Work<T> = Box<dyn FnOnce(&Progress) -> Result<T, Stop> + Send>;

struct Running<K, T> {
    key: K,
    progress: Arc<Progress>,
    outcome: Receiver<Result<Result<T, Stop>, String>>,
}

impl<K, T> Drop for Running<K, T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// A value that a worker computes. The key says what it was computed from, and so whether it is out of date.
pub struct Job<K, T> {
    wanted: Option<K>,
    waiting: Option<Work<T>>,
    running: Option<Running<K, T>>,
    result: Option<(K, T)>,
}

impl<K, T> Default for Job<K, T> {
    fn default() -> Self {
        Self {
            wanted: None,
            waiting: None,
            running: None,
            result: None,
        }
    }
}

impl<K: Clone + PartialEq, T: Send + 'static> Job<K, T> {
    /// Asks for the value of this key, and cancels work on any other. Asking again does nothing.
    pub fn want(
        &mut self,
        key: K,
        work: impl FnOnce(&Progress) -> Result<T, Stop> + Send + 'static,
    ) {
        if self.wanted.as_ref() != Some(&key) {
            self.cancel();
            self.want_next(key, work);
        }
    }

    /// Like `want`, but lets the running work finish first, so that a stream of requests still gives results.
    pub fn want_next(
        &mut self,
        key: K,
        work: impl FnOnce(&Progress) -> Result<T, Stop> + Send + 'static,
    ) {
        if self.wanted.as_ref() != Some(&key) {
            self.wanted = Some(key);
            self.waiting = Some(Box::new(work));
        }
    }

    pub fn cancel(&mut self) {
        (self.wanted, self.waiting) = (None, None);
        if let Some(running) = &self.running {
            running.progress.cancel();
        }
    }

    /// Cancels, and forgets the result.
    pub fn clear(&mut self) {
        self.cancel();
        self.result = None;
    }

    /// Collects finished work and starts what is waiting. Says whether a new result came in.
    pub fn poll(&mut self, workers: &mut Workers) -> bool {
        let mut is_new = self.collect(workers, Duration::ZERO);
        if let (None, Some(key)) = (&self.running, &self.wanted)
            && let Some(work) = self.waiting.take()
        {
            let (progress, wake, (sender, outcome)) = (
                Arc::new(Progress::default()),
                workers.wake.clone(),
                channel(),
            );
            self.running = Some(Running {
                key: key.clone(),
                progress: progress.clone(),
                outcome,
            });
            let language = Language::current();
            thread::spawn(move || {
                language.activate();
                // If the slot is gone, nobody wants the result.
                sender.send(guarded(|| work(&progress))).ok();
                wake();
            });
            is_new |= self.collect(workers, workers.patience);
        }
        workers.busy += usize::from(self.running.is_some());
        is_new
    }

    fn collect(&mut self, workers: &mut Workers, patience: Duration) -> bool {
        let Some(running) = &self.running else {
            return false;
        };
        let outcome = running.outcome.recv_timeout(patience);
        if matches!(outcome, Err(RecvTimeoutError::Timeout)) {
            return false;
        }
        let (key, is_cancelled) = (running.key.clone(), running.progress.check().is_err());
        self.running = None;
        match outcome {
            Ok(Ok(Ok(value))) if !is_cancelled => {
                // Freeing the tables of a large board takes longer than a frame.
                if let Some((_, old)) = self
                    .result
                    .replace((key, value))
                    .filter(|_| workers.patience.is_zero())
                {
                    thread::spawn(move || drop(old));
                }
                return true;
            }
            Ok(Err(failure)) => workers.failures.push(failure),
            _ => {}
        }
        false
    }

    /// How far the wanted work has got, if it is not done.
    pub fn progress(&self) -> Option<f32> {
        let running = self
            .running
            .as_ref()
            .filter(|running| running.progress.check().is_ok());
        running
            .map(|running| running.progress.fraction())
            .or(self.waiting.as_ref().map(|_| 0.0))
    }

    /// The last result, whatever it was computed from.
    pub fn latest(&self) -> Option<(&K, &T)> {
        self.result.as_ref().map(|(key, value)| (key, value))
    }

    /// The result, if it is the one that is wanted.
    pub fn current(&self) -> Option<&T> {
        self.latest()
            .filter(|(key, _)| Some(*key) == self.wanted.as_ref())
            .map(|(_, value)| value)
    }

    /// Hands the result over, for work that is done once.
    pub fn take(&mut self) -> Option<(K, T)> {
        self.wanted
            .take_if(|wanted| self.result.as_ref().is_some_and(|(key, _)| key == wanted));
        self.result.take()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    fn finish<T: Send + 'static>(job: &mut Job<u32, T>, workers: &mut Workers) {
        while job.running.is_some() || job.waiting.is_some() {
            job.poll(workers);
            thread::yield_now();
        }
    }

    #[test]
    fn rapid_requests_never_run_side_by_side_and_the_last_one_wins() {
        static ALIVE: AtomicUsize = AtomicUsize::new(0);
        let (mut job, mut workers) = (Job::default(), Workers::new(Arc::new(|| {})));
        for key in 0..200 {
            job.want(key, move |progress| {
                assert_eq!(ALIVE.fetch_add(1, SeqCst), 0);
                while key < 199 && progress.check().is_ok() {
                    thread::yield_now();
                }
                ALIVE.fetch_sub(1, SeqCst);
                Ok(key)
            });
            job.poll(&mut workers);
        }
        finish(&mut job, &mut workers);
        assert_eq!((job.current(), workers.failures.len()), (Some(&199), 0));
    }

    #[test]
    fn a_panic_becomes_a_message_and_the_slot_works_on() {
        let (mut job, mut workers) = (Job::default(), Workers::new(Arc::new(|| {})));
        job.want(1, |_| panic!("a wheel fell off"));
        finish(&mut job, &mut workers);
        assert!(workers.failures[0].contains("a wheel fell off"));
        job.want(2, |_| Ok(7));
        finish(&mut job, &mut workers);
        assert_eq!(job.current(), Some(&7));
    }
}
