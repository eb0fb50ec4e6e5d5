//! The rules that ARCHITECTURE.md gives for the source.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::Visit;
use syn::{Item, ItemMod, ItemUse, UseTree};

use super::in_checkout;
use crate::packs::tree;

const LIBRARIES: [&str; 5] = ["common", "core", "puzzle", "book", "pack"];

/// A module, as the names that lead to it from its crate's root.
type Module = Vec<String>;

/// The text of each file of a crate, up to its unit tests.
fn sources(name: &str) -> BTreeMap<Module, String> {
    let folder = if name == "cli" { "crates/cli".into() } else { format!("crates/{name}/src") };
    let mut sources = BTreeMap::new();
    for (path, content) in tree(&in_checkout(&folder)) {
        let names = path.with_extension("");
        let mut module: Module = names.iter().map(|it| it.to_str().unwrap().into()).collect();
        module.pop_if(|last| ["mod", "lib"].contains(&&**last));
        if let Some(content) = content.filter(|_| !module.contains(&"tests".into())) {
            let text = String::from_utf8(content).unwrap();
            sources.insert(module, text.split("#[cfg(test)]\nmod tests {").next().unwrap().into());
        }
    }
    sources
}

/// Every path that some code names.
#[derive(Default)]
struct Paths(Vec<Vec<String>>);

impl Paths {
    fn add(&mut self, mut start: Vec<String>, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => {
                start.push(path.ident.to_string());
                return self.add(start, &path.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.add(start.clone(), it));
            }
            UseTree::Name(name) => start.push(name.ident.to_string()),
            UseTree::Rename(name) => start.push(name.ident.to_string()),
            UseTree::Glob(_) => {}
        }
        self.0.push(start);
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|it| it.ident.to_string());
        self.0.extend((path.segments.len() > 1).then(|| names.collect()));
        syn::visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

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
            // What the root exports stands for the file that has it.
            let exported = exports.0.iter().find(|it| it.last() == used.first());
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

#[test]
fn a_circle_is_found_through_super_and_through_an_export() {
    for (one, other) in
        [("use super::b::B;", "use crate::A;"), ("type A = crate::b::B;", "use super::{a::*};")]
    {
        let files = [("", "pub use a::A;"), ("a", one), ("b", other)];
        let module = |name: &str| name.split_terminator('/').map(String::from).collect();
        let sources = files.map(|(name, text)| (module(name), text.to_owned()));
        assert_eq!(circles(uses(&sources.into())).len(), 2);
    }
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
            // A macro can be exported only from the root, so it is hidden there and named in `internal`.
            for pair in code.windows(2).filter(|pair| pair[0].contains("doc(hidden)")) {
                assert!(["pub mod internal {", "#[macro_export]"].contains(&pair[1]), "{module:?}");
            }
        }
    }
}
