//! The rules that ARCHITECTURE.md gives for the source.

use std::collections::{BTreeMap, BTreeSet};

use syn::Item;
use syn::visit::Visit;

use super::in_checkout;
use super::source::{LIBRARIES, Module, Paths, sources};

/// Which of two neighbours in a folder uses which. A folder stands for all that it holds.
fn uses(sources: &BTreeMap<Module, String>) -> BTreeSet<(Module, Module)> {
    let (mut uses, mut exports) = (BTreeSet::new(), Paths::default());
    for item in syn::parse_file(&sources[&Module::new()]).unwrap().items {
        if let Item::Use(item) = item {
            exports.visit_item_use(&item);
        }
    }
    for (module, text) in sources {
        let mut paths = Paths::default();
        paths.visit_file(&syn::parse_file(text).unwrap());
        for path in paths.0 {
            let mut used = module.clone();
            for name in path {
                match &*name {
                    "crate" => used.clear(),
                    "super" => drop(used.pop()),
                    "self" => {}
                    _ => used.push(name),
                }
            }
            // What the root exports stands for the file that has it, unless a module has its name.
            let is_module = used.len() > 1 && sources.contains_key(&used[..1]);
            let exported = exports.0.iter().find(|it| !is_module && it.last() == used.first());
            used = exported.cloned().unwrap_or(used);
            while !sources.contains_key(&used) {
                used.pop();
            }
            let depth = module.iter().zip(&used).take_while(|(one, other)| one == other).count();
            let neighbour = |it: &Module| Module::from_iter(it.iter().take(depth + 1).cloned());
            uses.extend((*module != used).then(|| (neighbour(module), neighbour(&used))));
        }
    }
    uses
}

/// Those of `uses` that lie on a circle, or between two.
fn circles(mut uses: BTreeSet<(Module, Module)>) -> BTreeSet<(Module, Module)> {
    loop {
        let before = uses.clone();
        uses.retain(|(user, used)| {
            before.iter().any(|it| it.0 == *used) && before.iter().any(|it| it.1 == *user)
        });
        if uses == before {
            return uses;
        }
    }
}

#[test]
fn no_files_or_folders_use_each_other_in_a_circle() {
    for name in LIBRARIES.into_iter().chain(["cli", "python"]) {
        assert_eq!(circles(uses(&sources(name))), BTreeSet::new(), "in {name}");
    }
}

fn made_up(files: &[(&str, &str)]) -> BTreeMap<Module, String> {
    let module = |name: &str| name.split_terminator('/').map(String::from).collect();
    files.iter().map(|&(name, text)| (module(name), text.to_owned())).collect()
}

#[test]
fn a_circle_is_found_through_super_and_through_an_export() {
    for (one, other) in
        [("use super::b::B;", "use crate::A;"), ("type A = crate::b::B;", "use super::{a::*};")]
    {
        let files = [("", "pub use a::A;"), ("a", one), ("b", other)];
        assert_eq!(circles(uses(&made_up(&files))).len(), 2);
    }
}

#[test]
fn a_circle_is_found_in_a_folder_that_is_named_like_an_export() {
    let files = [
        ("", "pub use read::read;"),
        ("read", ""),
        ("read/a", "use super::b::B;"),
        ("read/b", "use crate::read::a::A;"),
    ];
    assert_eq!(circles(uses(&made_up(&files))).len(), 2);
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes = BTreeMap::<String, Vec<String>>::new();
    for name in LIBRARIES.into_iter().chain(["cli"]) {
        for (module, text) in sources(name) {
            for line in text.lines() {
                let mut words =
                    line.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
                let is_type = match words.find(|word| !["pub", "crate", "super"].contains(word)) {
                    Some("struct" | "enum" | "trait") => !line.trim_start().starts_with("//"),
                    Some("type") => !line.starts_with([' ', '/']),
                    _ => false,
                };
                let own = words.next().filter(|it| is_type && it.starts_with(char::is_uppercase));
                if let Some(own) = own {
                    let home = format!("{name}/{}", module.join("/"));
                    homes.entry(own.into()).or_default().push(home);
                }
            }
        }
    }
    // Each command calls its arguments that.
    assert!(homes.remove("Args").is_some_and(|commands| commands.len() >= 10));
    homes.retain(|_, homes| homes.len() > 1);
    assert_eq!(homes, BTreeMap::new());
}

#[test]
fn the_libraries_are_good_guests() {
    let rude = [
        "print!",
        "println!",
        "dbg!",
        "stdout()",
        "stderr()",
        "stdin()",
        "process::",
        "env::",
        "set_hook",
    ];
    for name in LIBRARIES {
        let manifest = std::fs::read_to_string(in_checkout(&format!("crates/{name}/Cargo.toml")));
        let manifest = manifest.unwrap();
        assert!(["anyhow", "clap", "ctrlc", "indicatif"].iter().all(|it| !manifest.contains(it)));
        for (module, text) in sources(name) {
            let code =
                Vec::from_iter(text.lines().map(str::trim).filter(|it| !it.starts_with("//")));
            assert_eq!(code.iter().find(|line| rude.iter().any(|it| line.contains(it))), None);
            let has = |word: &str| code.iter().any(|line| line.contains(word));
            assert!(name == "pack" || !(has("thread::") || has("rayon::")), "{name}: {module:?}");
            let does_io = ["std::fs", "std::io", "std::net"].into_iter().any(has);
            assert!(!does_io || !["core", "puzzle"].contains(&name), "{name}: {module:?}");
            // A macro can be exported only from the root, so it is hidden there and named in `internal`.
            for pair in code.windows(2).filter(|pair| pair[0].contains("doc(hidden)")) {
                assert!(["pub mod internal {", "#[macro_export]"].contains(&pair[1]), "{module:?}");
            }
        }
    }
}
