//! The spread of levels and clues, as small bar charts.

use std::collections::BTreeMap;

use sudoku_press_pack::Level;

const BAR_WIDTH: u64 = 30;
const MAX_BARS: usize = 16;

pub fn charts(levels: &BTreeMap<Level, u64>, clues: &BTreeMap<usize, u64>) -> Vec<String> {
    let level = |level: &Level| (level.to_string(), levels.get(level).copied().unwrap_or(0));
    let mut lines = chart("levels", &Level::ALL.iter().map(level).collect::<Vec<_>>());
    if let (Some(&least), Some(&most)) = (clues.keys().min(), clues.keys().max()) {
        let step = (most - least + 1).div_ceil(MAX_BARS);
        let bar = |from: usize| {
            let label =
                if step == 1 { from.to_string() } else { format!("{from}-{}", from + step - 1) };
            (label, clues.range(from..from + step).map(|(_, count)| count).sum())
        };
        lines.extend(chart("clues", &(least..=most).step_by(step).map(bar).collect::<Vec<_>>()));
    }
    lines
}

/// Nothing, where every count is zero.
fn chart(title: &str, bars: &[(String, u64)]) -> Vec<String> {
    let Some(highest) = bars.iter().map(|&(_, count)| count).max().filter(|&count| count > 0)
    else {
        return Vec::new();
    };
    let width = highest.to_string().len();
    let line = |(label, count): &(String, u64)| {
        let bar = "█".repeat((count * BAR_WIDTH).div_ceil(highest) as usize);
        format!("  {label:<7} {count:>width$} {bar}").trim_end().to_owned()
    };
    [title.to_owned()].into_iter().chain(bars.iter().map(line)).collect()
}
