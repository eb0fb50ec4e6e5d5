//! A pack's `.gitattributes`, to which people and the Hugging Face Hub add lines of their own.

pub const NAME: &str = ".gitattributes";
const RULE: &str = "* -text";

pub fn text() -> String {
    format!("# The manifest holds checksums, so git must leave line ends alone.\n{RULE}\n")
}

pub fn has_our_rule(content: &[u8]) -> bool {
    content.split(|&byte| byte == b'\n').any(|line| line.trim_ascii() == RULE.as_bytes())
}

/// All of `content`, with our rule first if it lacks that.
pub fn merged(content: &[u8]) -> Vec<u8> {
    if has_our_rule(content) { content.into() } else { [text().as_bytes(), content].concat() }
}
