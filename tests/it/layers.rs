//! Imports point down the layers, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// From the top down.
const LAYERS: [&str; 8] = ["cli", "tui", "text", "analysis", "search", "solver", "format", "board"];

/// A module's path from the crate's root.
type Module = Vec<String>;

/// The source of each module that is not a test.
fn modules(folder: &Path, parent: &Module, found: &mut BTreeMap<Module, String>) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module = if name == "mod" { parent.clone() } else { [&parent[..], &[name]].concat() };
        match module[module.len() - 1].as_str() {
            "tests" | "testing" | "lib" | "main" => {}
            _ if path.is_dir() => modules(&path, &module, found),
            _ => drop(found.insert(module, std::fs::read_to_string(path).unwrap())),
        }
    }
}

/// The full path of everything named by the statements that start with `keyword`.
fn imports(module: &Module, source: &str, keyword: &str) -> Vec<Module> {
    let mut paths = Vec::new();
    for statement in source.split(&format!("\n{keyword} ")).skip(1) {
        let statement = statement.split(';').next().unwrap();
        let (stem, names) = statement.split_once('{').unwrap_or(("", statement));
        for name in names.split([',', '}']).map(str::trim).filter(|name| !name.is_empty()) {
            let mut path = module.clone();
            for part in format!("{stem}{name}").split("::") {
                match part {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    "self" => {}
                    _ => path.push(part.into()),
                }
            }
            paths.push(path);
        }
    }
    paths
}

/// The file that defines an item, through any `pub use`.
fn home(path: &Module, sources: &BTreeMap<Module, String>) -> Module {
    let length = (0..=path.len()).rfind(|&length| sources.contains_key(&path[..length])).unwrap();
    let module = path[..length].to_vec();
    let exports =
        ["pub use", "pub(super) use"].map(|keyword| imports(&module, &sources[&module], keyword));
    let export = exports.iter().flatten().find(|export| export.last() == path.get(length));
    // A macro is exported under the path that it already has.
    export.filter(|&export| export != path).map_or(module, |export| home(export, sources))
}

fn graph() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut sources = BTreeMap::new();
    modules(&PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("src"), &Module::new(), &mut sources);
    let edges = |(module, source): (&Module, &String)| {
        let homes = imports(module, source, "use").into_iter().map(|path| home(&path, &sources));
        (module.clone(), homes.filter(|home| home != module).collect())
    };
    sources.iter().map(edges).collect()
}

#[test]
fn imports_point_down() {
    let layer = |module: &Module| LAYERS.iter().position(|&layer| layer == module[0]).unwrap();
    for (module, imported) in graph() {
        for other in imported {
            assert!(layer(&module) <= layer(&other), "{module:?} imports {other:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = graph();
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > left.len(), "imports were found");
    // A file that imports none of the rest, or that none of them imports, is in no circle.
    while let Some(free) = left.iter().find_map(|(module, imported)| {
        let imports_one = imported.iter().any(|other| left.contains_key(other));
        let is_imported = left.values().any(|others| others.contains(module));
        (!imports_one || !is_imported).then(|| module.clone())
    }) {
        left.remove(&free);
    }
    assert!(
        left.is_empty(),
        "{:?}",
        left.keys().map(|module| module.join("/")).collect::<Vec<_>>()
    );
}
