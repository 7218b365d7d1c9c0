//! Contracts with the statements in which snarkjs sets a key, and none of its code. `fuzz/` shares
//! this.

use serde_json::Value;

const KEY: &str = include_str!("../../keys/main-3.vk.json");

/// Each point's name in either template, and its numbers in the order of Ethereum.
fn points() -> Vec<(String, String, Vec<String>)> {
    let key: Value = serde_json::from_str(KEY).unwrap();
    let text = |number: &Value| number.as_str().unwrap().to_owned();
    let g1 = |point: &Value| vec![text(&point[0]), text(&point[1])];
    let g2 = |p: &Value| [&p[0][1], &p[0][0], &p[1][1], &p[1][0]].map(text).into();
    let mut points = vec![("alpha".into(), "alfa1".into(), g1(&key["vk_alpha_1"]))];
    for name in ["beta", "gamma", "delta"] {
        points.push((name.into(), format!("{name}2"), g2(&key[format!("vk_{name}_2")])));
    }
    let inputs = key["IC"].as_array().unwrap().iter().enumerate();
    points.extend(inputs.map(|(i, point)| (format!("IC{i}"), format!("IC[{i}]"), g1(point))));
    points
}

fn contract(body: String) -> String {
    format!("// A test.\npragma solidity ^0.8.0;\ncontract Test {{\n{body}// end\n}}\n")
}

/// As from snarkjs 0.7.0 on.
pub fn newer() -> String {
    let lines = points().into_iter().flat_map(|(name, _, numbers)| {
        let suffixes = if numbers.len() == 2 { &["x", "y"][..] } else { &["x1", "x2", "y1", "y2"] };
        let line = move |(suffix, number)| format!("uint256 constant {name}{suffix} = {number};\n");
        suffixes.iter().zip(numbers).map(line)
    });
    contract(lines.collect())
}

pub fn older() -> String {
    let lines = points().into_iter().map(|(_, name, numbers)| match &numbers[..] {
        [a, b, c, d] => format!("vk.{name} = Pairing.G2Point([{a},\n{b}], [{c}, {d}]);\n"),
        _ => format!("vk.{name} = Pairing.G1Point({});\n", numbers.join(", ")),
    });
    let array = format!("vk.IC = new Pairing.G1Point[]({});\n", points().len() - 4);
    contract([array].into_iter().chain(lines).collect())
}
