//! The plot of speed-up against the number of points, as SVG.

use crate::back_ends::BACK_ENDS;

const COLOURS: [&str; BACK_ENDS.len()] = ["#0b62a4", "#7b4fa3", "#3fa7d6", "#8fc7a0"];

/// Commonware's published speed-ups over blst at 128 bits, on Apple processors.
const COMMONWARE: [(f64, f64); 5] = [(1e3, 4.6), (6e3, 9.3), (1e5, 22.0), (1e6, 59.0), (3e6, 71.0)];

/// Plots the `sizes` table of docs/performance.md into docs/speedup.svg.
pub fn draw() {
    let docs = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs");
    let page = std::fs::read_to_string(format!("{docs}/performance.md")).expect("the page exists");
    let cells = |line: &'_ str| Vec::from_iter(line.split('|').map(|cell| cell.trim().to_owned()));
    let mut table = page.lines().map(cells).skip_while(|row| {
        row.get(1).is_none_or(|first| first != "Points")
            || !row.iter().any(|cell| cell == BACK_ENDS[0].1)
    });
    let titles = table.next().expect("the page has the table `sizes`");
    let rows = Vec::from_iter(table.take_while(|row| row.len() > 1));
    let series = |title: &str| -> Vec<(f64, f64)> {
        let column = titles.iter().position(|cell| cell == title);
        let column = column.unwrap_or_else(|| panic!("the table has no column {title:?}"));
        let point = |row: &Vec<String>| {
            let len = row[1].strip_prefix("2^")?.parse::<f64>().ok()?.exp2();
            Some((len, row.get(column)?.parse().ok()?))
        };
        rows.iter().filter_map(point).collect()
    };
    let mut lines = Vec::new();
    for ((_, title), colour) in BACK_ENDS.into_iter().zip(COLOURS) {
        lines.push((format!("batch-subgroup, {title}"), colour, series(title)));
    }
    lines.push(("Commonware (published, other machine)".into(), "#d1603d", COMMONWARE.to_vec()));

    let (x, y) = (|n: f64| 60.0 + 26.0 * n.log2(), |ratio: f64| 340.0 - 42.0 * ratio.log2());
    let mut svg = String::from(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 720 390' font-family='sans-serif' font-size='13'>\n\
         <rect width='720' height='390' fill='white'/>\n\
         <text x='372' y='382' text-anchor='middle'>BLS12-381 G1 points; speed-up over blst one by one, one thread</text>\n",
    );
    for ratio in [1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0] {
        let y = y(ratio);
        svg += &format!(
            "<path d='M60 {y:.0}H684' stroke='#ddd'/><text x='52' y='{:.0}' text-anchor='end'>{ratio}×</text>\n",
            y + 4.0
        );
    }
    for log in (0..=24).step_by(4) {
        svg += &format!(
            "<text x='{:.0}' y='360' text-anchor='middle'>2^{log}</text>\n",
            x(f64::from(log).exp2())
        );
    }
    for (row, (name, colour, points)) in lines.iter().enumerate() {
        let places: Vec<_> =
            points.iter().map(|&(n, ratio)| (x(n).round(), y(ratio).round())).collect();
        let path: Vec<_> = places.iter().map(|(x, y)| format!("{x},{y}")).collect();
        svg += &format!(
            "<polyline points='{}' fill='none' stroke='{colour}' stroke-width='2'/>\n",
            path.join(" ")
        );
        svg.extend(
            places
                .iter()
                .map(|(x, y)| format!("<circle cx='{x}' cy='{y}' r='3.5' fill='{colour}'/>")),
        );
        svg += &format!("\n<text x='70' y='{}' fill='{colour}'>● {name}</text>\n", 40 + 18 * row);
    }
    std::fs::write(format!("{docs}/speedup.svg"), svg + "</svg>\n").expect("docs is writable");
}
