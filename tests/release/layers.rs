//! The program's modules depend on each other only in the direction that ARCHITECTURE.md gives.

use std::fs;

use super::in_checkout;
use crate::packs::tree;

/// The modules of the table under "crates/cli", from the top down.
fn layers() -> Vec<String> {
    let text = fs::read_to_string(in_checkout("ARCHITECTURE.md")).unwrap();
    let section = text.split("\n## ").find(|it| it.starts_with("crates/cli")).unwrap();
    let cells = section.lines().filter_map(|line| line.strip_prefix("| ")?.split(" | ").next());
    let names = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    names.map(|name| name.trim_end_matches('/').to_owned()).collect()
}

/// The modules that `source` names after `crate::`, alone or in braces.
fn modules_used(source: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    code.flat_map(|line| line.split("crate::").skip(1)).flat_map(move |path| {
        let group = path.strip_prefix('{').unwrap_or_default().split(is_gap);
        group.chain(path.split(is_gap).next()).filter(|name| !name.is_empty())
    })
}

#[test]
fn each_module_uses_only_those_listed_below_it() {
    let layers = layers();
    let depth = |name: &str| {
        let depth = layers.iter().position(|layer| layer == name);
        depth.unwrap_or_else(|| panic!("ARCHITECTURE.md does not list `{name}`"))
    };
    let mut uses = 0;
    for (path, content) in tree(&in_checkout("crates/cli")) {
        let is_test = path.iter().any(|name| name == "tests");
        let Some(source) = content.filter(|_| !is_test) else { continue };
        let own = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        for used in modules_used(str::from_utf8(&source).unwrap()) {
            assert!(depth(used) >= depth(own), "{} uses `{used}`", path.display());
            uses += 1;
        }
    }
    assert!(uses > 100, "{uses}");
}
