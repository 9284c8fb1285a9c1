//! The JavaScript bindings: conversions, and no logic.

#![allow(missing_docs, reason = "the TypeScript wrapper is the documented interface")]

mod check;
mod convert;
mod public;
mod run;
mod views;
