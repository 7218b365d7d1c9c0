//! Text and JSON, as people save them.

use crate::files::{COMPRESSED, point};
use serde_json::{Value, json};

const HEX: &str = "--format hex --curve bls12-381 --group g1 --compressed";

/// The points here are generators, and make no setup.
fn audit(options: &str, bytes: &[u8]) -> (i32, Value) {
    crate::audit(&format!("--points-only {options}"), bytes)
}

#[track_caller]
fn assert_refused(options: &str, bytes: &[u8], cause: &str) {
    crate::assert_refused(&format!("--points-only {options}"), bytes, cause);
}

fn digits(group: u8, member: bool) -> String {
    hex::encode(point(COMPRESSED, group, member))
}

/// Lines 3 to 8 are points, and `bad` is the line to spoil.
fn kzg_text(bad: usize) -> String {
    let points =
        (3..).zip([1, 1, 2, 2, 1, 1]).map(|(line, group)| digits(group, line != bad) + "\n");
    "2\n2\n".to_owned() + &points.collect::<String>()
}

fn as_people_save_it(text: &str) -> Vec<Vec<u8>> {
    let each_point = |edit: &dyn Fn(&str) -> String| {
        text.lines()
            .map(|line| if line.len() > 20 { edit(line) } else { line.into() } + "\n")
            .collect()
    };
    let folded = |line: &str, width| {
        line.as_bytes()
            .chunks(width)
            .map(|part| part.escape_ascii().to_string())
            .collect::<Vec<_>>()
    };
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(order).collect()
    };
    let texts: [String; 19] = [
        text.into(),
        text.replace('\n', "\r"),
        text.replace('\n', " "),
        format!("Trusted setup, version 2\n\n{text}"),
        format!("# a comment\n{}// the end", text.replace('\n', " # more\n")),
        each_point(&|line| format!("\"0x{line}\",")),
        each_point(&|line| format!("'{line}';")),
        each_point(&|line| format!("\u{a0}{line}\u{200b}")),
        each_point(&|line| folded(line, 2).join(" ")),
        each_point(&|line| folded(line, 2).join(":")),
        each_point(&|line| folded(line, 60).join("\n")),
        each_point(&|line| folded(&format!("0x{line}"), 40).join("\n")),
        each_point(&|line| folded(line, 64).join("\r\n")),
        text.replace('\n', "\r\n"),
        format!("\u{feff}{text}"),
        text.trim_end().into(),
        format!("\n \n{}", text.replace('\n', " \t\n\n  ")),
        each_point(&|line| format!("0x{line}")),
        each_point(&|line| format!("0X{}", line.to_uppercase())),
    ];
    let wide = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    texts.into_iter().map(String::into_bytes).chain(wide).collect()
}

#[test]
fn the_way_text_is_saved_changes_nothing() {
    let hex = |member| format!("{}\n{}\n", digits(1, true), digits(1, member));
    for (options, text, status, points) in [
        ("", kzg_text(0), 0, 6),
        ("", kzg_text(8), 1, 6),
        (HEX, hex(true), 0, 2),
        (HEX, hex(false), 1, 2),
    ] {
        for saved in as_people_save_it(&text) {
            let (found, report) = audit(options, &saved);
            let saved = String::from_utf8_lossy(&saved);
            assert_eq!((found, &report["points"]), (status, &json!(points)), "{saved:?}");
        }
    }
}

#[test]
fn a_bad_point_in_text_has_its_line() {
    for (line, section) in
        (3..).zip(["g1_lagrange", "g2_monomial", "g1_monomial"].iter().flat_map(|name| [name; 2]))
    {
        let fault = audit("", kzg_text(line).as_bytes()).1["faults"][0].clone();
        assert_eq!(
            (&fault["section"], &fault["index"], &fault["line"]),
            (&json!(section), &json!((line + 1) % 2), &json!(line))
        );
    }
}

#[test]
fn damaged_text_names_its_cause() {
    let lines = |count: usize| kzg_text(0).lines().take(count).collect::<Vec<_>>().join("\n");
    assert_eq!(audit("", lines(6).as_bytes()).1["points"], 4);
    assert_refused("", lines(7).as_bytes(), "g1_monomial has 1 of its 2 points");
    assert_refused("", (kzg_text(0) + &digits(1, true)).as_bytes(), "line 9: more points");
    assert_refused(
        "",
        kzg_text(0).replacen('2', "3", 1).as_bytes(),
        "line 5: g1_lagrange[2] has 96 bytes",
    );
    assert_refused(
        "",
        kzg_text(0).replacen('f', "\x1b", 1).as_bytes(),
        "line 3: '\\u{1b}' is not a hexadecimal digit",
    );
    assert_refused(HEX, &[b'a'; 10_000], "line 1: longer than the limit of 4096 bytes");
    assert_refused(HEX, b"\n\n", "no points");
}

#[test]
fn a_list_of_points_may_have_an_index_or_be_json() {
    let points = [true, true, false].map(|member| digits(1, member));
    let numbered = |row: &dyn Fn(usize, &String) -> String| {
        (9..).zip(&points).map(|(i, point)| row(i, point) + "\n").collect::<String>()
    };
    let joined = points.concat();
    for text in [
        numbered(&|i, point| format!("{i} {point}")),
        numbered(&|i, point| format!("{i}. 0x{point}")),
        numbered(&|_, point| format!("- {point}")),
        format!("index,point\n{}", numbered(&|i, point| format!("{i},\"{point}\""))),
        json!(points).to_string(),
        format!("{:#}", json!(points)),
        joined.as_bytes().chunks(75).map(|line| String::from_utf8_lossy(line) + "\n").collect(),
    ] {
        let (status, report) = audit(HEX, text.as_bytes());
        let found = (status, &report["points"], &report["faults"][0]["index"]);
        assert_eq!(found, (1, &json!(3), &json!(2)), "{text}");
    }
    let long = json!([vec![&points[0]; 2000], vec![&points[2]]].concat()).to_string();
    assert_eq!(audit(HEX, long.as_bytes()).1["faults"][0]["index"], 2000);
}

#[test]
fn no_title_comment_or_index_hides_a_point() {
    let [good, bad] = [true, false].map(|member| digits(1, member));
    for (text, cause) in [
        (format!("key {bad}\n{good}"), "line 1"),
        (format!("{}g\n{good}", &bad[1..]), "line 1"),
        (format!("[\"{good}\", \"#\", \"{bad}\"]"), "line 1"),
        (format!("{good}\n{good} 17"), "line 2"),
        (format!("{good},0\n{good},1"), "line 1: its words are not whole points"),
        (format!("{good}\nthe end"), "line 2"),
    ] {
        assert_refused(HEX, text.as_bytes(), cause);
    }
    // c-kzg reads a lone digit as a byte, and a number before a point as more bytes.
    let spoiled = |with: &str| kzg_text(0).replacen(&good, with, 1);
    assert_refused("", spoiled(&format!("{} {}", &good[..95], &good[95..])).as_bytes(), "line 3");
    assert_refused("", spoiled(&format!("10 {good}")).as_bytes(), "line ");
    assert_refused("", format!("4096 points\n{}", kzg_text(0)).as_bytes(), "line 1");
}

#[test]
fn faults_before_an_error_in_text_are_listed_but_not_as_all() {
    let hex = format!("{}\n{}\n{}\n", digits(1, true), digits(1, false), digits(1, true));
    for (options, text) in [(HEX, hex), ("", kzg_text(4))] {
        let (status, report) = audit(&format!("{options} --all"), (text + "?").as_bytes());
        assert!(
            status == 1
                && report["faults"][0]["index"] == 1
                && report["all_faults_listed"] == false,
            "{report}"
        );
    }
}

fn ceremony() -> Value {
    let (p, q) = (format!("0x{}", digits(1, true)), format!("0x{}", digits(2, true)));
    let powers = json!({"G1Powers": [p, p], "G2Powers": [q]});
    let witness = json!({"runningProducts": [p], "potPubkeys": [q], "blsSignatures": ["", p]});
    json!({
        "transcripts": [{"numG1Powers": 2, "numG2Powers": 1, "powersOfTau": powers, "witness": witness}],
        "contributions": [{"numG1Powers": 2, "numG2Powers": 1, "powersOfTau": powers, "potPubkey": q, "blsSignature": p}],
        "participantIds": ["", "git|1"],
    })
}

#[test]
fn a_point_planted_anywhere_in_json_is_found() {
    let (p, q) = (digits(1, true), digits(2, true));
    for (file, points) in [
        (ceremony(), 11),
        (json!({"g1_monomial": [p, p], "g1_lagrange": [p, p], "g2_monomial": [q]}), 5),
        (
            json!({"setup_G1": [p], "setup_G1_lagrange": [p], "setup_G2": [q], "roots_of_unity": [1]}),
            3,
        ),
    ] {
        let text = format!("\u{feff}{file:#}").replace('\n', "\r\n");
        assert_eq!(audit("", text.as_bytes()).1["points"], points);
        let places: Vec<_> = [1, 2]
            .into_iter()
            .flat_map(|g| {
                text.match_indices(&digits(g, true)).map(|(at, _)| (at, g)).collect::<Vec<_>>()
            })
            .collect();
        assert_eq!(places.len(), points);
        for (at, group) in places {
            let bad = digits(group, false);
            let (status, report) =
                audit("", [&text[..at], &bad, &text[at + bad.len()..]].concat().as_bytes());
            let fault = &report["faults"][0];
            assert_eq!(
                (status, &fault["line"], &fault["offset"]),
                (1, &json!(text[..at].lines().count()), &json!(text[..at].rfind('"').unwrap() + 1))
            );
        }
    }
    let mut file = ceremony();
    file["transcripts"][0]["witness"]["blsSignatures"][1] = digits(1, false).into();
    let fault = audit("", file.to_string().as_bytes()).1["faults"][0].clone();
    assert_eq!(
        (&fault["section"], &fault["index"]),
        (&json!("transcripts[0].witness.blsSignatures"), &json!(1))
    );
}

#[test]
fn damaged_json_names_its_cause() {
    let text = ceremony().to_string();
    let with = |member: &str| format!("{{{member},{}", &text[1..]);
    assert_refused("", &text.as_bytes()[..text.len() - 1], "cut short");
    assert_refused(
        "",
        text.replacen("s\":2", "s\":3", 1).as_bytes(),
        "numG1Powers is 3, but G1Powers has 2",
    );
    assert_refused("", b"{}", "no key of snarkjs");
    let given = "--format kzg-json";
    assert_refused(given, b"{}", "neither");
    assert_refused(
        "",
        format!("// saved\n{:#}", ceremony()).as_bytes(),
        "no text before the { of line 2",
    );
    assert_refused(given, with(&format!("\"x\":{}", "[".repeat(200))).as_bytes(), "nested deeper");
    assert_refused(given, with(&format!("\"x\":\"{}\"", "a".repeat(2 << 20))).as_bytes(), "1 MiB");
    assert_refused(
        "",
        with(&format!("\"x\":[\"{}\"]", digits(1, false))).as_bytes(),
        "x is unknown",
    );
    assert_refused("", with("\"G1Powers\":[],\"G1Powers\":[]").as_bytes(), "G1Powers is repeated");
    let (status, report) = audit("", with("\"a\\u001b\":1").as_bytes());
    assert_eq!((status, &report["not_understood"][0]["what"]), (0, &json!("the key a\\u{1b}")));
}

#[test]
fn the_lists_of_a_json_setup_must_agree() {
    let (p, q) = (digits(1, true), digits(2, true));
    for (key, value, cause) in [
        ("g1_lagrange", json!([]), "g1_lagrange is missing or empty"),
        ("g1_lagrange", json!([p]), "g1_monomial has 2, but g1_lagrange has 1"),
        ("numG2Powers", json!(65), "numG2Powers is 65"),
        ("G1_Lagrange", json!(null), "ignore its case"),
        ("extra", json!(format!("0x{p}{p}{p}")), "seems to hold points"),
    ] {
        let mut file = json!({"g1_monomial": [p, p], "g2_monomial": [q]});
        file[key] = value;
        assert_refused("", file.to_string().as_bytes(), cause);
    }
}
