//! Imports point down the layers, and neither files nor folders import each other in a circle.
//!
//! A file imports whatever it names, whether in a `use` or by a path in the middle of its code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// From the top down.
const LAYERS: &[&str] = &[
    "cli", "tui", "picture", "text", "check", "survey", "puzzle", "analysis", "search", "solver",
    "format", "board",
];

/// The path of a module or an item, from the crate's root.
type FullPath = Vec<String>;

/// The code of each module.
type Sources = BTreeMap<FullPath, String>;

/// The modules that each module imports.
type Graph = BTreeMap<FullPath, BTreeSet<FullPath>>;

/// Reads each module that is not a test.
fn read_modules(folder: &Path, parent: &FullPath, sources: &mut Sources) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if ["tests", "testing", "lib", "main"].contains(&name) {
            continue;
        }
        let mut module = parent.clone();
        if name != "mod" {
            module.push(name.into());
        }
        if path.is_dir() {
            read_modules(&path, &module, sources);
        } else {
            sources.insert(module, std::fs::read_to_string(path).unwrap());
        }
    }
}

/// Leaves out comments, and the tests at the end of a file.
fn product_code(source: &str) -> String {
    let before_tests = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = before_tests.lines().map(|line| line.split("//").next().unwrap());
    lines.collect::<Vec<_>>().join("\n")
}

/// Every path in the code as it is written, with `a::{b, c}` spelled out as `a::b` and `a::c`.
fn written_paths(code: &str) -> Vec<String> {
    let is_in_a_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let mut paths = Vec::new();
    // For each `::{` that is open, the path before it.
    let mut stems = vec![String::new()];
    for piece in code.split_inclusive(|c| !is_in_a_path(c)) {
        let word = piece.trim_end_matches(|c| !is_in_a_path(c));
        let path = format!("{}{word}", stems.last().unwrap());
        if piece.ends_with("::{") {
            stems.push(path);
            continue;
        }
        if !word.is_empty() && path.contains("::") {
            paths.push(path);
        }
        if piece.ends_with('}') && stems.len() > 1 {
            stems.pop();
        }
    }
    paths
}

/// What a path that is written in `module` stands for. `None` if it starts outside the crate, or at
/// a name that is already imported.
fn resolve(written: &str, module: &FullPath, sources: &Sources) -> Option<FullPath> {
    let first = written.split("::").next().unwrap();
    let is_child = sources.contains_key(&[&module[..], &[first.into()]].concat());
    if !is_child && !["crate", "super", "self"].contains(&first) {
        return None;
    }
    let mut path = module.clone();
    for part in written.split("::") {
        match part {
            "crate" => path.clear(),
            "super" => path.truncate(path.len() - 1),
            "self" => {}
            _ => path.push(part.into()),
        }
    }
    Some(path)
}

fn paths_in(code: &str, module: &FullPath, sources: &Sources) -> Vec<FullPath> {
    written_paths(code).iter().filter_map(|path| resolve(path, module, sources)).collect()
}

/// The module that defines an item, through any `pub use`.
fn home(path: &FullPath, sources: &Sources) -> FullPath {
    let length = (0..=path.len()).rfind(|&length| sources.contains_key(&path[..length]));
    let length = length.unwrap_or_else(|| panic!("{path:?} is in no layer"));
    let module = path[..length].to_vec();
    let code = product_code(&sources[&module]);
    let exports = code.split(';').filter(|statement| is_export(statement));
    let export = exports
        .flat_map(|statement| paths_in(statement, &module, sources))
        .find(|export| export.last() == path.get(length));
    match export {
        Some(export) => home(&export, sources),
        None => module,
    }
}

fn is_export(statement: &str) -> bool {
    statement.lines().any(|line| line.starts_with("pub") && line.contains(" use "))
}

fn graph(sources: &Sources) -> Graph {
    let mut graph = Graph::new();
    for (module, source) in sources {
        let code = product_code(source);
        // Passing an item on is not using it.
        let statements = code.split(';').filter(|statement| !is_export(statement));
        let paths = statements.flat_map(|statement| paths_in(statement, module, sources));
        let homes = paths.map(|path| home(&path, sources));
        graph.insert(module.clone(), homes.filter(|home| home != module).collect());
    }
    graph
}

fn upward_imports(graph: &Graph) -> Vec<String> {
    let layer = |module: &FullPath| LAYERS.iter().position(|&layer| layer == module[0]).unwrap();
    let mut upward = Vec::new();
    for (module, imported) in graph {
        for other in imported.iter().filter(|other| layer(other) < layer(module)) {
            upward.push(format!("{} imports {}", module.join("/"), other.join("/")));
        }
    }
    upward
}

fn files_in_circles(mut graph: Graph) -> Vec<String> {
    // A file that imports none of the rest, or that none of them imports, is in no circle.
    let is_in_no_circle = |module: &FullPath, graph: &Graph| {
        let imports_one = graph[module].iter().any(|other| graph.contains_key(other));
        let is_imported = graph.values().any(|others| others.contains(module));
        !imports_one || !is_imported
    };
    while let Some(free) = graph.keys().find(|module| is_in_no_circle(module, &graph)).cloned() {
        graph.remove(&free);
    }
    graph.keys().map(|module| module.join("/")).collect()
}

/// Within each folder, a subfolder counts as one module that imports all that its files do.
fn folders_in_circles(graph: &Graph) -> Vec<String> {
    let mut among_siblings = Graph::new();
    for (module, imported) in graph {
        for other in imported {
            let shared = module.iter().zip(other).take_while(|(a, b)| a == b).count();
            let sibling = |path: &FullPath| match path.get(shared) {
                Some(_) => path[..=shared].to_vec(),
                None => [&path[..], &["mod".into()]].concat(),
            };
            among_siblings.entry(sibling(module)).or_default().insert(sibling(other));
        }
    }
    files_in_circles(among_siblings)
}

fn our_graph() -> Graph {
    let mut sources = Sources::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut sources);
    let graph = graph(&sources);
    assert!(graph.values().map(BTreeSet::len).sum::<usize>() > graph.len(), "imports were found");
    graph
}

fn graph_of(files: &[(&str, &str)]) -> Graph {
    let module = |name: &str| name.split('/').map(String::from).collect();
    graph(&files.iter().map(|&(name, code)| (module(name), code.into())).collect())
}

#[test]
fn imports_point_down() {
    assert_eq!(upward_imports(&our_graph()), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(files_in_circles(our_graph()), [""; 0]);
}

#[test]
fn no_folders_import_each_other_in_a_circle() {
    assert_eq!(folders_in_circles(&our_graph()), [""; 0]);
}

#[test]
fn an_upward_import_is_seen_however_it_is_written() {
    for code in [
        "use crate::text::Lang;",
        "use crate::{board::Board, text::{self, Lang}};",
        "fn f() {\n    use crate::text::Lang;\n}",
        "fn f() { crate::text::Lang::En; }",
        "fn f(lang: super::text::Lang) {}",
        "fn f() { println!(\"{}\", crate::text::NAME); }",
    ] {
        let graph = graph_of(&[("text", ""), ("board", code)]);
        assert_eq!(upward_imports(&graph), ["board imports text"], "{code}");
    }
    let in_a_comment = graph_of(&[("text", ""), ("board", "/// See [`crate::text::Lang`].")]);
    assert_eq!(upward_imports(&in_a_comment), [""; 0]);
}

#[test]
fn a_circle_is_seen_through_paths_and_exports() {
    let graph = graph_of(&[
        ("board", "mod a;\nmod b;\npub use b::B;"),
        ("board/a", "fn f() -> super::B {}"),
        ("board/b", "fn g() { crate::board::a::f() }"),
    ]);
    assert_eq!(files_in_circles(graph), ["board/a", "board/b"]);
}

#[test]
fn a_circle_of_folders_is_seen_where_no_files_form_one() {
    let graph = graph_of(&[
        ("tui", ""),
        ("tui/views", ""),
        ("tui/views/watch", "use crate::tui::watched::player::Player;"),
        ("tui/views/compare", ""),
        ("tui/watched", "use super::views::compare::TAB;"),
        ("tui/watched/player", ""),
    ]);
    assert_eq!(folders_in_circles(&graph), ["tui/views", "tui/watched"]);
    assert_eq!(files_in_circles(graph), [""; 0]);
}
