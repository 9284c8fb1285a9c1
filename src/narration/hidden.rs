/// The ideas that a figure leaves out, so that an author can bring them in one at a time.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hidden {
    /// The words max and min.
    pub minimax: bool,
    /// The marks of a state that comes again.
    pub repeats: bool,
    /// The calls not yet made.
    pub future: bool,
    /// That the code is wrong, and how.
    pub mistake: bool,
}

impl Hidden {
    /// From the `hide` setting, joined by commas. Its other names are the page's business.
    pub fn from_list(list: &str) -> Self {
        let has = |name| list.split(',').any(|each| each == name);
        Self {
            minimax: has("minimax"),
            repeats: has("repeats"),
            future: has("future"),
            mistake: has("mistake"),
        }
    }
}
