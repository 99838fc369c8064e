//! The shape of the code: which module may know which.

mod digest;
mod pictures;

use crate::testing::sources;

/// From the bottom up. A module may use only those on the lines above its own.
const LAYERS: &[&[&str]] = &[
    &["grid", "text"],
    &["scene", "error"],
    &["puzzle"],
    &["kinds"],
    &["format"],
    &["disk", "built_in"],
    &["export", "judge"],
    &["editor"],
    &["cli", "app"],
    &["lib", "main"],
];

#[test]
fn modules_depend_only_downwards() {
    let layer = |module: &str| LAYERS.iter().position(|layer| layer.contains(&module));
    for (path, text) in sources() {
        let top = path.with_extension("");
        let own = top.iter().next().unwrap().to_str().unwrap();
        assert!(layer(own).is_some(), "{own} has no place in the layers");
        for after in text.split("crate::").skip(1) {
            let used = after
                .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
                .next()
                .unwrap();
            assert!(
                used == own || layer(used).unwrap() < layer(own).unwrap(),
                "{path:?} uses {used}"
            );
        }
        assert!(
            own == "app" || !text.contains("egui::"),
            "{path:?} knows egui"
        );
    }
}

#[test]
fn no_kind_knows_another_or_the_world_outside() {
    for (path, text) in sources()
        .iter()
        .filter(|(path, _)| path.starts_with("kinds") && path.iter().count() > 2)
    {
        for outside in [
            "crate::kinds",
            "super::super",
            "std::fs",
            "std::thread",
            "std::process",
            "Instant",
        ] {
            assert!(!text.contains(outside), "{path:?} uses {outside}");
        }
    }
}
