//! Compiles a Go submission, whatever its package, in one package with the harness.

use std::ffi::OsString;
use std::path::PathBuf;

use super::builder::ProgramBuilder;
use crate::check::advice::JudgeAdvice;
use crate::check::source::outline;
use crate::check::toolchain;
use crate::progress::WorkError;

const HARNESS: &str = include_str!("../../../assets/judge/harness.go");
const SOURCE_FILE: &str = "solution.go";
/// LeetCode imports whichever of these the code uses.
const SUPPLIED: [&str; 12] = [
    "bytes",
    "cmp",
    "container/heap",
    "container/list",
    "fmt",
    "maps",
    "math",
    "math/bits",
    "slices",
    "sort",
    "strconv",
    "strings",
];

pub fn build(builder: &mut ProgramBuilder) -> Result<Vec<OsString>, WorkError> {
    // Without a lasting cache, each check would compile Go's own library again.
    builder.sandbox.access.cache = lasting_cache();
    let cache = builder
        .sandbox
        .access
        .cache
        .clone()
        .unwrap_or(builder.folder.join("cache"));
    builder.sandbox.environment.push(("GOCACHE", cache.into()));
    builder
        .sandbox
        .environment
        .push(("GOPATH", builder.folder.join("go").into()));
    builder
        .sandbox
        .environment
        .push(("HOME", builder.folder.into()));
    // It must download nothing, and needs no module.
    for (name, value) in [
        ("GOPROXY", "off"),
        ("GOTOOLCHAIN", "local"),
        ("GOWORK", "off"),
        ("GOFLAGS", ""),
        ("GOENV", "off"),
        ("GOMAXPROCS", "4"),
        ("CGO_ENABLED", "0"),
    ] {
        builder.sandbox.environment.push((name, value.into()));
    }
    let go = builder.find(&toolchain::GO)?;
    let code = outline::masked(&builder.code.text);
    if builder.signature.site.supplies_libraries
        && outline::words(&code)
            .next()
            .is_some_and(|(_, word)| word == "package")
    {
        builder.advice.push(JudgeAdvice::Package);
    }
    if code.contains("func main(") {
        builder.advice.push(JudgeAdvice::Main);
    }
    builder.write(
        SOURCE_FILE,
        &in_main_package(
            &builder.code.text,
            builder.signature.site.supplies_libraries,
        ),
    )?;
    builder.write("harness.go", HARNESS)?;
    let size = if builder.signature.takes_size {
        "m, n, "
    } else {
        ""
    };
    let function = builder.signature.function;
    builder.write("call.go", &format!("package main\nfunc init() {{ pathboardSolve = func(m, n int, b [][]int) interface{{}} {{ return {function}({size}b) }} }}\n"))?;

    // Each neighbour that defines a name which is missing joins in, until none is.
    let mut files = vec![
        SOURCE_FILE.to_owned(),
        "harness.go".to_owned(),
        "call.go".to_owned(),
    ];
    let mut neighbours = builder.neighbours(&["go"]);
    loop {
        let mut arguments = vec!["build", "-trimpath", "-o", "program.exe"];
        arguments.extend(files.iter().map(String::as_str));
        let finished = builder.run(&go, &arguments)?;
        if finished.has_succeeded() {
            break;
        }
        let missing: Vec<&str> = finished
            .stderr
            .lines()
            .filter_map(|line| Some(line.split_once("undefined: ")?.1))
            .filter(|&name| name != function)
            .collect();
        let Some(index) = neighbours
            .iter()
            .position(|file| missing.iter().any(|name| defines(&file.text, name)))
        else {
            return Err(builder.refusal(&finished.stderr));
        };
        let helper = neighbours.remove(index);
        files.push(format!("helper{}.go", files.len()));
        builder.write(
            &files[files.len() - 1],
            &in_main_package(&helper.text, false),
        )?;
        builder.advice.push(JudgeAdvice::Helper(helper.name));
    }
    let program = builder.folder.join("program.exe");
    Ok(builder.harness_command(&[program.into()], &[], SOURCE_FILE))
}

/// It is Pathboard's own, so that a confined compiler cannot spoil the user's.
fn lasting_cache() -> Option<PathBuf> {
    #[cfg(unix)]
    if let Some(folders) = directories::ProjectDirs::from("", "", "Pathboard") {
        let cache = folders.cache_dir().join("go");
        return std::fs::create_dir_all(&cache).ok().map(|()| cache);
    }
    None
}

fn defines(source: &str, name: &str) -> bool {
    let code = outline::masked(source);
    code.lines().any(|line| {
        let mut words = outline::words(line).map(|(_, word)| word);
        !line.starts_with(char::is_whitespace) && words.nth(1) == Some(name)
    })
}

/// Its own package and `main` make way for ours, on the lines that they had.
fn in_main_package(source: &str, supplies_imports: bool) -> String {
    let code = outline::masked(source);
    let mut text = source.to_owned();
    if let Some(at) = code.find("func main(") {
        text.replace_range(at..at + "func main".len(), "func _   ");
    }
    let mut words = outline::words(&code);
    if let (Some((start, "package")), Some((at, name))) = (words.next(), words.next()) {
        outline::blank(&mut text, start..at + name.len());
    }
    let mut head = "package main; ".to_owned();
    let supplied: &[&str] = if supplies_imports { &SUPPLIED } else { &[] };
    for &path in supplied {
        let name = path.rsplit('/').next().unwrap_or(path);
        let uses: Vec<&str> = outline::words(&code)
            .filter(|&(at, word)| word == name && !code[..at].ends_with('.'))
            .map(|(at, _)| &code[at + name.len()..])
            .collect();
        // A variable of that name stands somewhere with no dot after it.
        let is_package = !uses.is_empty() && uses.iter().all(|after| after.starts_with('.'));
        if is_package && !source.contains(&format!("\"{path}\"")) {
            head += &format!("import \"{path}\"; ");
        }
    }
    head + &text
}
