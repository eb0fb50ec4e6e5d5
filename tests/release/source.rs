//! The source of the crates, and the paths that it names.

use std::collections::BTreeMap;

use syn::visit::Visit;
use syn::{ItemMod, ItemUse, UseTree};

use super::in_checkout;
use crate::packs::tree;

pub const LIBRARIES: [&str; 5] = ["common", "core", "puzzle", "book", "pack"];

/// A module, as the names that lead to it from its crate's root.
pub type Module = Vec<String>;

/// The text of each file of a crate, up to its unit tests.
pub fn sources(name: &str) -> BTreeMap<Module, String> {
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
pub struct Paths(pub Vec<Vec<String>>);

impl Paths {
    pub fn add(&mut self, mut start: Vec<String>, tree: &UseTree) {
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
