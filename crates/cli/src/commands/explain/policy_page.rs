//! Prepares a policy's README for a reader who has no checkout, and so cannot follow a relative link.

const FENCE: &str = "\n```";

pub fn standalone(page: &str) -> String {
    let paragraphs = page.split("\n\n").filter(|paragraph| !paragraph.starts_with("<!--"));
    let page = paragraphs.collect::<Vec<_>>().join("\n\n");
    // Every second piece is a block of code, in which brackets are not links.
    let pieces = page.split(FENCE).enumerate().map(|(index, piece)| match index % 2 {
        0 => without_relative_links(piece),
        _ => piece.to_owned(),
    });
    pieces.collect::<Vec<_>>().join(FENCE).trim_end().to_owned() + "\n"
}

fn without_relative_links(mut prose: &str) -> String {
    let mut plain = String::new();
    while let Some((before, rest)) = prose.split_once("](")
        && let Some((target, after)) = rest.split_once(')')
    {
        plain += &match before.rsplit_once('[') {
            Some((lead, label)) if !target.contains("://") => {
                format!("{lead}{label}{}", directions(label, target))
            }
            _ => format!("{before}]({target})"),
        };
        prose = after;
    }
    plain + prose
}

/// Says where to find a link's target, unless the label names it or it is on the same page.
fn directions(label: &str, target: &str) -> String {
    let file = target.split('#').next().unwrap_or_default();
    let policy = file.strip_prefix("../").and_then(|path| path.strip_suffix("/README.md"));
    match (file.strip_prefix("../../"), policy) {
        (Some(path), _) => format!(" (see {path} in bulkhead's source)"),
        (None, Some(policy)) if !label.contains(policy) => format!(" (see `bulkhead explain {policy}`)"),
        _ => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relative_link_becomes_words_and_all_else_stays() {
        for (page, plain) in [
            (
                "A [guarded\naccount](../../docs/a.md#b).",
                "A guarded\naccount (see docs/a.md in bulkhead's source).",
            ),
            ("A [holder](../a-b/README.md#holders).", "A holder (see `bulkhead explain a-b`)."),
            ("[`a-b`](../a-b/README.md), [below](#c) and [d](cases/d.yaml)", "`a-b`, below and d"),
            ("a\n\n<!-- b -->\n\nc", "a\n\nc"),
        ] {
            assert_eq!(standalone(page), format!("{plain}\n"));
        }
        for page in ["([a#1](https://example.com/1)) and b[0]\n", "a\n```sh\nb[0](c)\n```\n"] {
            assert_eq!(standalone(page), page);
        }
    }
}
