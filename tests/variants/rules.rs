//! A record's rules as plain predicates, and a search that tries every digit against them. It
//! shares no code with the product.

use serde_json::Value;

pub type Place = (i32, i32);
type Predicate = dyn Fn(&[i32]) -> bool;

/// What the digits of some cells must satisfy, once all of them are filled.
struct Rule {
    cells: Vec<usize>,
    holds: Box<Predicate>,
}

pub struct Rules {
    side: i32,
    /// The rules of each cell.
    by_cell: Vec<Vec<usize>>,
    all: Vec<Rule>,
}

pub fn has(record: &Value, variant: &str) -> bool {
    record["variant"].as_str().unwrap_or_default().split('+').any(|name| name == variant)
}

/// The top left corner of each grid.
pub fn corners(record: &Value) -> &'static [Place] {
    match record["variant"].as_str().unwrap_or_default().split('+').next().unwrap() {
        "samurai" => &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)],
        "twin" => &[(0, 0), (6, 6)],
        "butterfly" => &[(0, 0), (0, 3), (3, 0), (3, 3)],
        "sohei" => &[(0, 6), (6, 0), (6, 12), (12, 6)],
        "windmill" => &[(0, 3), (3, 12), (6, 6), (9, 0), (12, 9)],
        _ => &[(0, 0)],
    }
}

/// The row and column of each cell.
pub fn places(record: &Value) -> Vec<Place> {
    let side = record["size"].as_i64().unwrap_or(9) as i32;
    let square =
        |&(top, left): &Place| (0..side * side).map(move |it| (top + it / side, left + it % side));
    let places: std::collections::BTreeSet<Place> =
        corners(record).iter().flat_map(square).collect();
    places.into_iter().collect()
}

/// The type, the cells and the value of each constraint.
pub fn constraints(record: &Value) -> Vec<(&str, Vec<usize>, Option<i32>)> {
    let all = record["constraints"].as_array().into_iter().flatten();
    all.map(|it| {
        let cells = serde_json::from_value(it["cells"].clone()).unwrap();
        (it["type"].as_str().unwrap(), cells, it["value"].as_i64().map(|value| value as i32))
    })
    .collect()
}

pub fn digits(text: &Value) -> Vec<i32> {
    text.as_str().unwrap().chars().map(|symbol| symbol.to_digit(17).unwrap_or(0) as i32).collect()
}

impl Rules {
    pub fn of(record: &Value) -> Self {
        let (places, constraints) = (places(record), constraints(record));
        let side = record["size"].as_i64().unwrap_or(9) as i32;
        let mut rules = Self { side, by_cell: vec![Vec::new(); places.len()], all: Vec::new() };
        for (one, other) in (0..places.len()).flat_map(|it| (0..it).map(move |other| (other, it))) {
            let (down, right) = (places[one].0 - places[other].0, places[one].1 - places[other].1);
            let distance = down * down + right * right;
            let is_marked = |kinds: &[&str]| {
                let is_here = |cells: &[usize]| cells.contains(&one) && cells.contains(&other);
                constraints.iter().any(|(kind, cells, _)| kinds.contains(kind) && is_here(cells))
            };
            if share_house(record, side, places[one], places[other])
                || distance == 5 && has(record, "anti-knight")
                || distance <= 2 && has(record, "anti-king")
                || is_marked(&["cage"])
            {
                rules.add(&[one, other], |it| it[0] != it[1]);
            }
            if distance != 1 {
                continue;
            }
            let lacks_dot = !is_marked(&["consecutive", "double"]);
            if has(record, "non-consecutive")
                || lacks_dot && (has(record, "consecutive") || has(record, "kropki"))
            {
                rules.add(&[one, other], |it| (it[0] - it[1]).abs() != 1);
            }
            if lacks_dot && has(record, "kropki") {
                rules.add(&[one, other], |it| it[0] != 2 * it[1] && it[1] != 2 * it[0]);
            }
            if has(record, "xv") && !is_marked(&["sum"]) {
                rules.add(&[one, other], |it| it[0] + it[1] != 5 && it[0] + it[1] != 10);
            }
        }
        constraints.iter().for_each(|(kind, cells, value)| rules.add_marking(kind, cells, *value));
        rules
    }

    fn add(&mut self, cells: &[usize], holds: impl Fn(&[i32]) -> bool + 'static) {
        cells.iter().for_each(|&cell| self.by_cell[cell].push(self.all.len()));
        self.all.push(Rule { cells: cells.to_vec(), holds: Box::new(holds) });
    }

    fn add_marking(&mut self, kind: &str, cells: &[usize], value: Option<i32>) {
        match kind {
            "cage" | "sum" => {
                self.add(cells, move |it| value.is_none_or(|sum| sum == it.iter().sum::<i32>()));
            }
            "odd" => self.add(cells, |it| it[0] % 2 == 1),
            "even" => self.add(cells, |it| it[0] % 2 == 0),
            "consecutive" => self.add(cells, |it| (it[0] - it[1]).abs() == 1),
            "double" => self.add(cells, |it| it[0] == 2 * it[1] || it[1] == 2 * it[0]),
            "greater" => self.add(cells, |it| it[0] > it[1]),
            "thermo" => cells.windows(2).for_each(|pair| self.add(pair, |it| it[0] < it[1])),
            "arrow" => self.add(cells, |it| it[0] == it[1..].iter().sum::<i32>()),
            _ => panic!("no such type: {kind}"),
        }
    }

    /// Whether `grid` keeps every rule of `cell` whose cells are all filled.
    fn allow(&self, grid: &[i32], cell: usize) -> bool {
        self.by_cell[cell].iter().all(|&rule| match &self.all[rule] {
            Rule { cells, holds } if cells.len() == 2 => {
                let pair = [grid[cells[0]], grid[cells[1]]];
                pair.contains(&0) || holds(&pair)
            }
            Rule { cells, holds } => {
                cells.iter().any(|&it| grid[it] == 0)
                    || holds(&Vec::from_iter(cells.iter().map(|&it| grid[it])))
            }
        })
    }

    pub fn are_kept(&self, grid: &[i32]) -> bool {
        (0..grid.len()).all(|cell| self.allow(grid, cell))
    }

    /// The solutions of `puzzle`, counted up to `most`.
    pub fn count(&self, puzzle: &mut [i32], most: usize) -> usize {
        if self.are_kept(puzzle) { self.completions(puzzle, most) } else { 0 }
    }

    fn completions(&self, grid: &mut [i32], most: usize) -> usize {
        let mut best: Option<(usize, Vec<i32>)> = None;
        for cell in 0..grid.len() {
            if grid[cell] == 0 && best.as_ref().is_none_or(|(_, digits)| digits.len() > 1) {
                let fits = |&digit: &i32| {
                    grid[cell] = digit;
                    self.allow(grid, cell)
                };
                let digits = Vec::from_iter((1..=self.side).filter(fits));
                grid[cell] = 0;
                best = best
                    .filter(|(_, fewest)| fewest.len() <= digits.len())
                    .or(Some((cell, digits)));
            }
        }
        let Some((cell, digits)) = best else { return 1 };
        let mut found = 0;
        for digit in digits {
            grid[cell] = digit;
            found += if found < most { self.completions(grid, most - found) } else { 0 };
        }
        grid[cell] = 0;
        found
    }
}

fn share_house(record: &Value, side: i32, one: Place, other: Place) -> bool {
    let usual = (1..=side).filter(|rows| side % rows == 0 && rows * rows <= side).max().unwrap();
    let stated = record["box"].as_str().and_then(|it| it.split_once('x'));
    let height = stated.map_or(usual, |(rows, _)| rows.parse().unwrap());
    let houses = |(row, column): Place| {
        let region =
            record["regions"].as_str().map(|it| it.as_bytes()[(row * side + column) as usize]);
        let in_window = row % 4 != 0 && column % 4 != 0 && has(record, "windoku");
        [
            Some((row, 0)),
            Some((column, 0)),
            Some(region.map_or((row / height, column / (side / height)), |it| (it.into(), 0))),
            (row == column && has(record, "diagonal")).then_some((0, 0)),
            (row + column == side - 1 && has(record, "diagonal")).then_some((0, 0)),
            in_window.then_some((row / 4, column / 4)),
        ]
    };
    corners(record).iter().any(|&(top, left)| {
        let [one, other] = [one, other].map(|(row, column)| (row - top, column - left));
        [one.0, one.1, other.0, other.1].iter().all(|line| (0..side).contains(line))
            && houses(one)
                .iter()
                .zip(houses(other))
                .any(|(own, other)| own.is_some() && *own == other)
    })
}

#[test]
fn the_checker_finds_the_known_counts() {
    let count = |variant: &str| {
        Rules::of(&serde_json::json!({ "size": 4, "variant": variant })).count(&mut [0; 16], 1000)
    };
    assert_eq!(["classic", "diagonal", "anti-knight", "anti-king"].map(count), [288, 48, 24, 0]);
}
