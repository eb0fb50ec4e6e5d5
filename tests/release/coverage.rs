//! The fixtures hold all that is promised, so nothing becomes public without being pinned.

use std::collections::BTreeSet;

use sudoku_press_pack::{self as pack, CoverDesign, Format, Variant};
use sudoku_press_templates::{BOOKS, LANGUAGES, RECIPES};
use syn::{ImplItem, Item, Type, Visibility};

use super::source::{LIBRARIES, Paths, sources};
use super::{COMMANDS, flags_in};
use crate::support::Scratch;

const PROGRAMS: [&str; 2] =
    [include_str!("../fixtures/v1/program.rs"), include_str!("../fixtures/v2/program.rs")];
const RECIPE_FIXTURES: [&str; 3] = [
    include_str!("../fixtures/v1/recipe.toml"),
    include_str!("../fixtures/v2/kinds.recipe.toml"),
    include_str!("../fixtures/v2/books.recipe.toml"),
];

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// What a library exports, and the methods, constants, fields and variants of that.
fn public_names(library: &str) -> BTreeSet<String> {
    let files = sources(library).into_iter().map(|(module, text)| (module, syn::parse_file(&text)));
    let (mut exports, mut items) = (Paths::default(), Vec::new());
    for (module, file) in files {
        for item in file.unwrap().items {
            match item {
                Item::Use(it) if module.is_empty() => exports.add(Vec::new(), &it.tree),
                other => items.push(other),
            }
        }
    }
    let exported = BTreeSet::from_iter(exports.0.into_iter().filter_map(|mut path| path.pop()));
    let mut names = exported.clone();
    for item in items {
        let (owner, members): (_, Vec<_>) = match item {
            Item::Struct(it) => {
                let fields = it.fields.into_iter().filter(|it| is_public(&it.vis));
                (it.ident, fields.filter_map(|it| it.ident).collect())
            }
            Item::Enum(it) => (it.ident, it.variants.into_iter().map(|it| it.ident).collect()),
            Item::Impl(it) => {
                let Type::Path(owner) = *it.self_ty else { continue };
                let members = it.items.into_iter().filter_map(|member| match member {
                    ImplItem::Fn(it) => is_public(&it.vis).then_some(it.sig.ident),
                    ImplItem::Const(it) => is_public(&it.vis).then_some(it.ident),
                    _ => None,
                });
                (owner.path.segments[0].ident.clone(), members.collect())
            }
            _ => continue,
        };
        if exported.contains(&owner.to_string()) {
            names.extend(members.iter().map(|member| format!("{owner}::{member}")));
        }
    }
    names
}

/// The values of enums and the fields of options, which `syn` does not see inside their macros.
fn declared_by_macros() -> Vec<String> {
    let mut names = Vec::new();
    macro_rules! add {
        ($($enum:ident)+; $($options:ident)+) => {
            $(names.extend(pack::$enum::ALL.iter().map(|value| format!("{value:?}")));)+
            $(
                let fields = format!("{:#?}", pack::$options::default());
                names.extend(fields.lines().filter_map(|it| Some(it.split_once(':')?.0.trim().into())));
            )+
        };
    }
    add!(CoverDesign DateOrder Field Format Level Method Order Paper Size Solutions Spread Status
        Symmetry Technique Variant;
        BookOptions ExportOptions OutputOptions PackOptions RateOptions ReadOptions SolveOptions
        VerifyOptions);
    names
}

#[test]
fn the_programs_name_every_public_item() {
    let words = PROGRAMS.iter().flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let words = BTreeSet::from_iter(words);
    let mut names = BTreeSet::from_iter(LIBRARIES.into_iter().flat_map(public_names));
    assert!(
        ["Book", "Book::render", "Hint::Stuck", "Entry::line"].iter().all(|&it| names.contains(it))
    );
    names.extend(declared_by_macros());
    names.retain(|name| !words.contains(name.rsplit(':').next().unwrap()));
    assert_eq!(names, BTreeSet::new());
}

#[test]
fn the_commands_flags_and_built_in_names_are_those_that_are_pinned() {
    let (scratch, mut found) = (Scratch::new(), BTreeSet::new());
    for command in COMMANDS {
        let help = scratch.ok(&format!("{command} --help"));
        found.extend(flags_in(&help).iter().map(|flag| format!("{command} --{flag}")));
    }
    found
        .extend(RECIPES.iter().chain(BOOKS).chain(LANGUAGES).map(|it| format!("init {}", it.name)));
    let pinned =
        BTreeSet::from_iter(include_str!("../fixtures/v2/flags.txt").lines().flat_map(|line| {
            let (command, words) = line.split_once(' ').unwrap();
            words.split(' ').map(move |word| format!("{command} {word}"))
        }));
    assert_eq!(pinned.difference(&found).next(), None, "that was released, and must stay");
    assert_eq!(found.difference(&pinned).next(), None, "add that to the fixture");
}

#[test]
fn the_recipes_have_every_key_variant_format_template_and_design() {
    let recipes = RECIPE_FIXTURES.concat();
    let help = Scratch::new().ok("generate --help");
    let keys = flags_in(&help)
        .into_iter()
        .filter(|it| !["output", "threads", "quiet", "help"].contains(it));
    let mut wanted = Vec::from_iter(keys.map(|key| format!("\n{key} = ")));
    wanted.extend(Variant::ALL.iter().map(|it| format!("variant = \"{it}\"")));
    wanted.extend(Format::ALL.iter().map(|it| format!(".{it}\"")));
    wanted.extend(BOOKS.iter().map(|it| format!("template = \"{}\"", it.name)));
    wanted.extend(LANGUAGES.iter().map(|it| format!("language = \"{}\"", it.name)));
    wanted.extend(CoverDesign::ALL.iter().map(|it| format!("cover-design = \"{it}\"")));
    wanted.retain(|it| !recipes.contains(it));
    assert_eq!(wanted, [""; 0]);
}
