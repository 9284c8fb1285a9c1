//! A recorded table as a grid, with its rows and columns as the learner has them.

use num_bigint::BigUint;

use super::RecordedTable;
use super::cells::{Keys, Step};
use crate::check::log::{Value, joined};
use crate::scene::grid::{Axis, Grid, GridCell, GridRow, GridShape, Place};
use crate::scene::map::MapMarks;
use crate::scene::snapshot::Progress;
use crate::words::{counted, grouped};

/// The most values of one index. A key that packs several numbers may have far more.
const MOST_VALUES: i64 = 1_100;
const MOST_DIGITS: usize = 14;

/// Which index goes where. A third one, such as the turn, divides each row.
pub(super) struct Axes {
    /// By index, its values are those from 0 up to this.
    counts: Vec<usize>,
    down: Option<usize>,
    within: Option<usize>,
    across: usize,
}

impl Axes {
    pub fn around<'a>(cells: impl Iterator<Item = &'a Keys> + Clone) -> Option<Self> {
        let count = |index| {
            let most = cells.clone().map(|keys| keys[index]).max()?;
            (0..MOST_VALUES).contains(&most).then(|| most as usize + 1)
        };
        let counts: Vec<_> = (0..cells.clone().next()?.len()).map(count).collect::<Option<_>>()?;
        let within = (0..counts.len())
            .rev()
            .min_by_key(|&index| counts[index])
            .filter(|_| counts.len() == 3);
        let mut others = (0..counts.len()).rev().filter(|&index| Some(index) != within);
        let axes = Self { across: others.next()?, down: others.next(), within, counts };
        (axes.count(within) <= 4).then_some(axes)
    }

    fn count(&self, index: Option<usize>) -> usize {
        index.map_or(1, |index| self.counts[index])
    }

    /// `None` for a negative index.
    pub fn place(&self, keys: &Keys) -> Option<Place> {
        let key = |index: Option<usize>| usize::try_from(index.map_or(0, |index| keys[index])).ok();
        Some((
            key(self.down)? * self.count(self.within) + key(self.within)?,
            key(Some(self.across))?,
        ))
    }

    fn keys(&self, (row, column): Place) -> Keys {
        let parts = self.count(self.within);
        let key = |index| match Some(index) {
            index if index == self.down => row / parts,
            index if index == self.within => row % parts,
            _ => column,
        };
        (0..self.counts.len()).map(|index| key(index) as i64).collect()
    }
}

struct TableAt<'a> {
    table: &'a RecordedTable,
    index: usize,
}

impl RecordedTable {
    pub fn grid(&self, index: usize) -> impl Grid {
        TableAt { table: self, index: index.min(self.last_step()) }
    }
}

impl TableAt<'_> {
    /// A cell's value now, if it is known, and whether it was written. Shared rows share values.
    fn content(&self, place: Place) -> (Option<&Value>, bool) {
        let RecordedTable { firsts, writes, cells, axes, .. } = self.table;
        let Some((slot, start)) = firsts.get(&axes.keys(place)) else { return (None, false) };
        let steps = writes.get(slot).map_or(&[][..], Vec::as_slice);
        let latest = steps[..steps.partition_point(|&step| step <= self.index)].last();
        match latest.and_then(|&step| cells.steps[step].write.as_ref()) {
            Some(write) => (Some(&write.value), true),
            None => (start.as_ref(), false),
        }
    }
}

/// As short as a cell needs it.
fn brief(value: &Value) -> String {
    match value.to_string().as_str() {
        "Infinity" | "inf" => "∞".to_owned(),
        "-Infinity" | "-inf" => "−∞".to_owned(),
        "undefined" => "none".to_owned(),
        text => text.replace(", ", ",").chars().take(MOST_DIGITS).collect(),
    }
}

impl Grid for TableAt<'_> {
    fn size(&self) -> Place {
        let axes = &self.table.axes;
        (axes.count(axes.down) * axes.count(axes.within), axes.counts[axes.across])
    }

    fn shape(&self) -> GridShape {
        let RecordedTable { axes, cells, .. } = self.table;
        let names = &cells.name.indices;
        let row = |row| {
            let keys = axes.keys((row, 0));
            let parts = axes.down.into_iter().chain(axes.within);
            let title = joined(parts.map(|index| format!("{}={}", names[index], keys[index])), " ");
            GridRow {
                title,
                player: None,
                takes_all_from: None,
                unreached_from: None,
                suffix: None,
            }
        };
        let axis = |index: usize, repeat| Axis { name: names[index].clone(), first: 0, repeat };
        let touches = cells.steps.iter().flat_map(|step| step.reads.iter().chain(&step.write));
        GridShape {
            columns: self.size().1,
            rows: (0..self.size().0).map(row).collect(),
            across: axis(axes.across, 1),
            down: axes.down.map(|index| axis(index, axes.count(axes.within))),
            digits: touches.map(|touch| brief(&touch.value).chars().count()).max().unwrap_or(1),
        }
    }

    fn progress(&self, place @ (row, column): Place) -> Option<Progress> {
        let (rows, columns) = self.size();
        (row < rows && column < columns)
            .then(|| if self.content(place).1 { Progress::Done } else { Progress::Future })
    }

    fn cell(&self, place @ (row, column): Place) -> Option<GridCell> {
        let progress = self.progress(place)?;
        let (value, is_written) = self.content(place);
        let said = match value {
            Some(value) if is_written => value.to_string(),
            Some(value) => format!("not filled, and reads as {value}"),
            None => "not filled".to_owned(),
        };
        let description =
            format!("{}: {said}", self.table.cells.name.cell(&self.table.axes.keys(place)));
        Some(GridCell {
            row,
            column,
            progress,
            text: value.map(brief).unwrap_or_default(),
            description,
            is_base: false,
        })
    }

    fn marks(&self) -> MapMarks {
        let RecordedTable { axes, cells, .. } = self.table;
        let Step { reads, write } = &cells.steps[self.index];
        let latest = || cells.steps.iter().rev().find_map(|step| step.write.as_ref());
        let touched = write.as_ref().or(reads.last()).or_else(latest);
        let ring = touched.and_then(|touch| axes.place(&touch.keys)).unwrap_or_default();
        let mut asked: Vec<_> = reads.iter().filter_map(|read| axes.place(&read.keys)).collect();
        let place = |&read: &usize| axes.place(&cells.origins[read].0);
        let fault = self.table.findings.fault.as_ref();
        // The first wrong cell may owe its value to a read for an earlier write.
        if let (Some(write), true) = (write, fault.is_some_and(|fault| fault.step == self.index)) {
            let earlier = &cells.graph.nodes[cells.written[&write.keys]].children;
            match self.table.culprit.as_ref().and_then(place) {
                Some(culprit) => asked = vec![culprit],
                None => asked.extend(earlier.iter().filter_map(place)),
            }
        }
        asked.sort_unstable();
        asked.dedup();
        asked.retain(|&place| place != ring);
        let all = self.table.last_step();
        let progress =
            format!("{} of {}", grouped(all.min(self.index + 1)), counted(grouped(all), "write"));
        let summary =
            format!("Your table: {progress}. It is at {}.", cells.name.cell(&axes.keys(ring)));
        let wrong = fault.and_then(|fault| fault.place);
        MapMarks { ring, is_caller: false, line: Vec::new(), asked, wrong, progress, summary }
    }

    fn step_of(&self, place: Place) -> Option<BigUint> {
        let RecordedTable { axes, cells, .. } = self.table;
        cells.written.get(&axes.keys(place)).map(|&id| cells.origins[id].1.into())
    }
}
