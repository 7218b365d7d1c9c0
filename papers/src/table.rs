//! A table of text, printed as Markdown with its columns lined up.

use std::fmt;

/// A row from cells of any printable types.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}

pub struct Table {
    /// The headings come first.
    rows: Vec<Vec<String>>,
    notes: Vec<String>,
}

impl Table {
    pub fn new(headings: Vec<String>) -> Self {
        Self { rows: vec![headings], notes: vec![] }
    }

    pub fn push(&mut self, row: Vec<String>) {
        assert_eq!(row.len(), self.rows[0].len(), "a row has one cell for each heading");
        self.rows.push(row);
    }

    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    #[cfg(test)]
    pub fn body(&self) -> &[Vec<String>] {
        &self.rows[1..]
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = |i: usize| self.rows.iter().map(|row| row[i].chars().count()).max();
        let widths: Vec<_> = (0..self.rows[0].len()).filter_map(width).collect();
        let rule = widths.iter().map(|&width| "-".repeat(width)).collect();
        for row in [&self.rows[0], &rule].into_iter().chain(&self.rows[1..]) {
            for (cell, &width) in row.iter().zip(&widths) {
                write!(f, "| {cell:width$} ")?;
            }
            writeln!(f, "|")?;
        }
        self.notes.iter().try_for_each(|note| writeln!(f, "\n{note}"))
    }
}

/// Our figure, and the paper's in brackets.
pub fn beside(ours: impl fmt::Display, theirs: impl fmt::Display) -> String {
    format!("{ours} [{theirs}]")
}

pub fn yes_or_no(fact: bool) -> &'static str {
    if fact { "yes" } else { "no" }
}
