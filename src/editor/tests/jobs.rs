//! Background work, on real threads.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;

use super::desktop;
use crate::editor::jobs::{Job, Workers};

fn finish(job: &mut Job<u32, u32>, workers: &mut Workers) {
    while job.progress().is_some() {
        job.poll(workers);
        thread::yield_now();
    }
}

#[test]
fn rapid_requests_never_run_side_by_side_and_the_last_one_wins() {
    static ALIVE: AtomicUsize = AtomicUsize::new(0);
    let home = tempfile::tempdir().unwrap();
    let mut workers = Workers::new(desktop(&home));
    let mut job = Job::default();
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
    assert_eq!(job.current(), Some(&199));
    assert_eq!(workers.errors, [""; 0]);
}

#[test]
fn a_panic_becomes_a_message_and_the_job_works_on() {
    let home = tempfile::tempdir().unwrap();
    let mut workers = Workers::new(desktop(&home));
    let mut job = Job::default();
    job.want(1, |_| panic!("a wheel fell off"));
    finish(&mut job, &mut workers);
    assert!(workers.errors[0].contains("a wheel fell off"));

    job.want(2, |_| Ok(7));
    finish(&mut job, &mut workers);
    assert_eq!(job.current(), Some(&7));
}
