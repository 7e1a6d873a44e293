//! Every guard is tried twice: with the guard, and without it or with its limit raised. The second
//! run shows that the attempt is real, so that the test fails if the guard is removed.
#![cfg(target_os = "linux")]

mod aftermath;
mod files;
mod limits;
mod ordinary_user;
mod probe;
mod processes;
mod running;
mod sockets;
