//! What is visible at a step and where it sits, as plain data for the page to draw.
//!
//! Every view is a pure function of the search, the step and the request, so a step looks the
//! same however it was reached.

pub(crate) mod cache;
pub(crate) mod card;
pub(crate) mod cut;
pub(crate) mod detail;
pub(crate) mod graph;
pub(crate) mod grid;
pub(crate) mod legend;
pub(crate) mod lesson;
pub(crate) mod map;
pub(crate) mod metrics;
mod phrase;
pub(crate) mod quiz;
pub(crate) mod snapshot;
pub(crate) mod stack;
pub(crate) mod status;
pub(crate) mod strip;
pub(crate) mod table;
pub(crate) mod tree;

pub(crate) use snapshot::Snapshot;
