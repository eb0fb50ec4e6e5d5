//! The field `depth`, against a plain trial and error that shares no code with it.

use std::fs;

use serde_json::Value;

use super::tally;
use crate::support::{Scratch, records, shared};
use crate::variants::rules::constraints;

/// The candidates of each cell of a classic 9×9, as bits.
type Board = [u16; 81];

fn houses() -> impl Iterator<Item = [usize; 9]> {
    (0..27).map(|house| {
        let own = house % 9;
        std::array::from_fn(|at| match house / 9 {
            0 => own * 9 + at,
            1 => at * 9 + own,
            _ => (own / 3 * 3 + at / 3) * 9 + own % 3 * 3 + at % 3,
        })
    })
}

/// The houses of a puzzle, and for each marking its cells and every way to fill them.
struct PlainRules {
    houses: Vec<[usize; 9]>,
    markings: Vec<(Vec<usize>, Vec<Vec<u16>>)>,
}

/// The ways to go on from `digits` to fill a cage with this `sum`, or else a thermometer.
fn fillings(digits: &[i32], length: usize, sum: Option<i32>) -> Vec<Vec<u16>> {
    if digits.len() == length {
        let fits = sum.is_none_or(|sum| sum == digits.iter().sum::<i32>());
        return Vec::from_iter(fits.then(|| digits.iter().map(|it| 1 << (it - 1)).collect()));
    }
    let next =
        (1..=9).filter(|it| !digits.contains(it) && (sum.is_some() || Some(it) > digits.last()));
    next.flat_map(|it| fillings(&[digits, &[it]].concat(), length, sum)).collect()
}

/// Takes every step of `depth`, and gives nothing on a contradiction.
fn settled(mut board: Board, depth: u8, rules: &PlainRules) -> Option<Board> {
    loop {
        let before = board;
        for (cells, fillings) in &rules.markings {
            let fits =
                |way: &&Vec<u16>| cells.iter().zip(*way).all(|(&cell, it)| board[cell] & it != 0);
            let open = Vec::from_iter(fillings.iter().filter(fits));
            for (at, &cell) in cells.iter().enumerate() {
                board[cell] = open.iter().fold(0, |all, way| all | way[at]);
            }
        }
        for house in &rules.houses {
            for digit in (0..9).map(|it| 1 << it) {
                if let Some(&holder) = house.iter().find(|&&cell| board[cell] == digit) {
                    house.iter().filter(|&&it| it != holder).for_each(|&it| board[it] &= !digit);
                }
                let mut places = house.iter().filter(|&&cell| board[cell] & digit != 0);
                if let (&only, None) = (places.next()?, places.next()) {
                    board[only] = digit;
                }
            }
        }
        if board.contains(&0) {
            return None;
        }
        let is_refuted = |&(cell, digit): &(usize, u16)| {
            let mut trial = board;
            trial[cell] = digit;
            board[cell] != digit
                && board[cell] & digit != 0
                && settled(trial, depth - 1, rules).is_none()
        };
        let mut candidates = (0..729).map(|it| (it / 9, 1 << (it % 9)));
        if board == before {
            let refuted = (depth > 0).then(|| candidates.find(is_refuted)).flatten();
            let Some((cell, digit)) = refuted else { return Some(board) };
            board[cell] &= !digit;
        }
    }
}

/// The depth of `record`, or `most` where it is more.
fn plain_depth(record: &Value, most: u8) -> u8 {
    let puzzle = record["puzzle"].as_str().unwrap();
    let bits = |cell: usize| {
        (puzzle.as_bytes()[cell] as char).to_digit(10).map_or(511, |it| 1 << (it - 1))
    };
    let marking =
        |(_, cells, sum): (_, Vec<_>, _)| (cells.clone(), fillings(&[], cells.len(), sum));
    let markings = constraints(record).into_iter().map(marking).collect();
    let rules = PlainRules { houses: houses().collect(), markings };
    let is_solved = |depth| {
        settled(std::array::from_fn(bits), depth, &rules)
            .unwrap()
            .iter()
            .all(|it| it.count_ones() == 1)
    };
    (0..most).find(|&depth| is_solved(depth)).unwrap_or(most)
}

/// The depths among `puzzles`, each of which must be the plain one.
fn checked_depths(puzzles: &str) -> Vec<String> {
    let scratch = Scratch::new();
    scratch.write("in.txt", puzzles);
    let rated = records(&scratch.ok("rate in.txt --fields puzzle,depth"));
    for record in &rated {
        assert_eq!(record["depth"], plain_depth(record, 2), "{record}");
    }
    tally(&rated, "depth").into_keys().collect()
}

#[test]
fn it_is_that_of_plain_trial_and_error() {
    let made = Scratch::new().ok("generate -d any:30,extreme:10 --seed 1");
    assert_eq!(checked_depths(&made), ["0", "1"]);
}

#[test]
fn with_markings_it_is_0_where_each_of_them_and_the_singles_suffice() {
    for variant in ["killer", "thermo"] {
        let request = format!("generate -d easy:4,medium:4,hard:4 --seed 1 --variant {variant}");
        let made =
            records(&Scratch::new().ok(&format!("{request} --fields puzzle,constraints,depth")));
        for record in &made {
            let depth = record["depth"].as_u64().unwrap().min(1) as u8;
            assert_eq!(depth, plain_depth(record, 1), "{record}");
        }
        assert!(tally(&made, "depth").into_keys().take(2).eq(["0", "1"]), "{variant}");
    }
}

#[test]
fn a_rating_of_someone_elses_is_not_checked_past_the_ladder() {
    let Some(path) = shared("public/benchmarks/hardest.txt") else { return };
    let scratch = Scratch::new();
    let table =
        scratch.ok("generate -d hard:9,extreme:1 --seed 1 --fields puzzle,rating --format csv");
    let past = fs::read_to_string(path).unwrap();
    let past = format!("{},0\n{},13.0\n", &past[..81], past.lines().nth(1).unwrap());
    scratch.write("right.csv", format!("{table}{past}"));
    assert_eq!(scratch.run("verify -q right.csv").says(&[]).stderr, "");
    scratch.write("wrong.csv", format!("{},2.0\n{past}", table.rsplit_once(',').unwrap().0));
    let findings = scratch.run("verify wrong.csv").fails(1, &[]).stdout;
    assert!(findings.starts_with("wrong.csv, line 11: `rating`") && findings.lines().count() == 1);
}

#[test]
fn it_turns_to_2_where_plain_trial_and_error_gives_up() {
    let Some(path) = shared("public/hardest/se-top.csv") else { return };
    let text = fs::read_to_string(path).unwrap();
    let rows = text.lines().filter(|row| row.contains(",9."));
    assert_eq!(checked_depths(&Vec::from_iter(rows.map(|row| &row[..81])).join("\n")), ["1", "2"]);
}

#[test]
fn it_is_the_same_in_every_disguise_of_every_kind() {
    let scratch = Scratch::new();
    for kind in ["classic", "killer", "jigsaw", "arrow", "kropki", "thermo --size 6", "twin"] {
        let request = format!("generate -d easy:1,any:3 --seed 2 --variant {kind}");
        scratch.ok(&format!("{request} -o made.jsonl"));
        // Read from a file, copies know nothing of each other.
        scratch.ok("export made.jsonl --augment 3 --seed 1 --no-rating -o copies.jsonl");
        let rated = records(&scratch.ok("rate copies.jsonl --fields depth"));
        let is_even = |family: &[_]| family.iter().all(|it| *it == family[0]);
        assert!(rated.len() == 16 && rated.chunks(4).all(is_even), "{kind}: {rated:?}");
        assert!(rated.iter().all(|it| it["depth"].is_u64()), "{kind}: {rated:?}");
    }
}

#[test]
fn it_tells_apart_published_puzzles_that_have_no_rating() {
    let Some(path) = shared("public/hardest/se-top.csv") else { return };
    let (text, scratch) = (fs::read_to_string(path).unwrap(), Scratch::new());
    let top = |source: &str| {
        let rows = text.lines().rev().filter(|row| row.ends_with(source));
        let puzzles = Vec::from_iter(rows.take(3).map(|row| &row[..81]));
        tally(&records(&scratch.ok(&format!("rate {} --fields depth", puzzles.join(" ")))), "depth")
    };
    assert_eq!(top("patterns-game"), [("2".into(), 3)].into());
    assert_eq!(top("monhard-2023"), [("3".into(), 3)].into());
}

#[test]
fn verify_checks_it_and_an_improper_puzzle_has_none() {
    let scratch = Scratch::new();
    let table = scratch.ok("generate -d easy --seed 1 --fields id,puzzle,depth --format csv");
    scratch.write("a.csv", table.replace(",0\n", ",2\n"));
    assert!(scratch.run("verify a.csv").fails(1, &[]).stdout.contains("depth"));
    let improper = scratch.run("rate 1............... --fields depth").fails(1, &[]);
    assert_eq!(improper.stdout, "{\"depth\":null}\n");
    scratch.run("grids --fields depth").fails(2, &["a full grid has no `depth`"]);
}
