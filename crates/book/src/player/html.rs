//! The one file: markup, style, script and data, under a policy that allows nothing else.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use sudoku_press_templates::PLAYER;

use crate::template::play::PlayWords;

/// `data` is JSON.
pub fn assemble(title: &str, words: &PlayWords, data: &str) -> String {
    let script = String::from_iter(PLAYER.modules.iter().flat_map(|module| joined(module.text)));
    let style = String::from_iter(PLAYER.styles.iter().map(|sheet| sheet.text));
    let [script_hash, style_hash] =
        [&script, &style].map(|text| BASE64_STANDARD.encode(Sha256::digest(text)));
    let value = |name| match name {
        "language" => escaped(&words.language),
        "direction" => escaped(&words.direction),
        "title" => escaped(title),
        "needs-script" => escaped(&words.needs_script),
        "script-hash" => script_hash.clone(),
        "style-hash" => style_hash.clone(),
        "style" => format!("<style>{style}</style>"),
        "script" => format!("<script type=\"module\">{script}</script>"),
        // Without a `<`, nothing in it can end the element.
        "data" => format!(
            "<script type=\"application/json\" id=\"pack\">{}</script>",
            data.replace('<', "\\u003c")
        ),
        _ => String::new(),
    };
    // One pass, so that nothing that is filled in is taken for a blank.
    let mut pieces = PLAYER.markup.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for (name, text) in pieces.filter_map(|piece| piece.split_once("}}")) {
        page.extend([&*value(name), text]);
    }
    page
}

/// The lines of `module` without its imports and exports. All modules then share one scope.
fn joined(module: &str) -> impl Iterator<Item = &str> {
    let mut is_import = false;
    module.split_inclusive('\n').filter_map(move |line| {
        let is_kept = !(is_import || line.starts_with("import "));
        is_import = !is_kept && !line.trim_end().ends_with(';');
        is_kept.then(|| line.strip_prefix("export ").unwrap_or(line))
    })
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_module_loses_its_imports_however_they_are_wrapped() {
        let module = "import { a } from \"./a.js\";\nimport {\n  b,\n} from \"./b.js\";\nexport const c = a;\n";
        assert_eq!(String::from_iter(joined(module)), "const c = a;\n");
    }

    #[test]
    fn no_source_can_end_its_element_or_change_its_hash() {
        // A browser turns CR LF into LF before it checks a hash.
        for source in PLAYER.modules.iter().chain(PLAYER.styles) {
            assert!(
                ["</script", "</style", "<!--", "\r"].iter().all(|it| !source.text.contains(it))
            );
        }
    }
}
