//! Small files of each binary format, with the place of every section. All their points are
//! generators, so they pass only under `--points-only`.

use ark_bls12_381::{Fq, Fr, G1Affine, G2Affine};
use ark_ec::AffineRepr;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ff::{BigInteger, Field, PrimeField};
use ark_serialize::{CanonicalSerialize, Compress};

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Zcash(Compress),
    Montgomery,
}

pub const COMPRESSED: Layout = Layout::Zcash(Compress::Yes);
pub const UNCOMPRESSED: Layout = Layout::Zcash(Compress::No);

/// A point of G1 or G2 of BLS12-381: a member, or else only on the curve.
pub fn point(layout: Layout, group: u8, member: bool) -> Vec<u8> {
    fn write<C: SWCurveConfig<BaseField: Field<BasePrimeField = Fq>>>(
        layout: Layout,
        generator: Affine<C>,
        member: bool,
    ) -> Vec<u8> {
        let stray = (1..).find_map(|x| Affine::<C>::get_point_from_x_unchecked(x.into(), true));
        let (p, mut bytes) = (if member { generator } else { stray.unwrap() }, Vec::new());
        match layout {
            Layout::Zcash(mode) => p.serialize_with_mode(&mut bytes, mode).unwrap(),
            Layout::Montgomery => bytes.extend(
                p.x.to_base_prime_field_elements()
                    .chain(p.y.to_base_prime_field_elements())
                    .flat_map(|c| c.0.to_bytes_le()),
            ),
        }
        bytes
    }
    if group == 1 {
        write(layout, G1Affine::generator(), member)
    } else {
        write(layout, G2Affine::generator(), member)
    }
}

pub struct File {
    pub options: String,
    pub layout: Layout,
    pub bytes: Vec<u8>,
    /// Section, index, offset and group of each point.
    pub points: Vec<(&'static str, usize, usize, u8)>,
    /// Where each part starts.
    pub boundaries: Vec<usize>,
    /// Where each count or length is, and its bytes.
    pub lengths: Vec<(usize, usize)>,
    /// The extent of each snarkjs section.
    pub sections: Vec<std::ops::Range<usize>>,
}

impl File {
    fn new(options: &str, layout: Layout) -> Self {
        Self {
            options: format!("--points-only {options}"),
            layout,
            bytes: vec![],
            points: vec![],
            boundaries: vec![],
            lengths: vec![],
            sections: vec![],
        }
    }

    fn raw(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.bytes.extend(bytes.as_ref());
        self
    }

    fn words(&mut self, words: &[u32]) -> &mut Self {
        self.raw(words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>())
    }

    fn length(&mut self, bytes: &[u8]) -> &mut Self {
        self.boundaries.push(self.bytes.len());
        self.lengths.push((self.bytes.len(), bytes.len()));
        self.raw(bytes)
    }

    fn points(&mut self, name: &'static str, group: u8, count: usize) -> &mut Self {
        self.boundaries.push(self.bytes.len());
        for _ in 0..count {
            let index = self.points.iter().filter(|point| point.0 == name).count();
            self.points.push((name, index, self.bytes.len(), group));
            self.raw(point(self.layout, group, true));
        }
        self
    }

    fn singles(&mut self, names: &[&'static str]) -> &mut Self {
        names.iter().fold(self, |file, name| file.points(name, group_of(name), 1))
    }

    fn vectors(&mut self, count: &[u8], names: &[&'static str]) -> &mut Self {
        names.iter().fold(self, |file, name| file.length(count).points(name, group_of(name), 2))
    }

    fn contribution(&mut self, groups: &[u8]) -> &mut Self {
        groups.iter().fold(self, |file, &g| {
            file.points(["contributions.g1", "contributions.g2"][g as usize - 1], g, 1)
        })
    }

    pub fn section(&mut self, id: u32, body: impl FnOnce(&mut Self) -> &mut Self) -> &mut Self {
        let start = self.bytes.len();
        self.boundaries.push(start);
        body(self.words(&[id]).length(&[0; 8]));
        let len = (self.bytes.len() - start - 12) as u64;
        self.bytes[start + 4..start + 12].copy_from_slice(&len.to_le_bytes());
        self.sections.push(start..self.bytes.len());
        self.bytes[8] += 1;
        self
    }

    fn snarkjs(magic: &str) -> Self {
        let mut file = Self::new("", Layout::Montgomery);
        file.raw(magic).words(&[1, 0]);
        file
    }

    fn zkey_header(&mut self) -> &mut Self {
        self.words(&[48])
            .raw(Fq::MODULUS.to_bytes_le())
            .words(&[32])
            .raw(Fr::MODULUS.to_bytes_le())
            .words(&[4, 1, 2])
    }
}

fn group_of(name: &str) -> u8 {
    if name.contains('2') { 2 } else { 1 }
}

const BELLMAN_KEY: [&str; 6] =
    ["alpha_g1", "beta_g1", "beta_g2", "gamma_g2", "delta_g1", "delta_g2"];

pub fn ptau() -> File {
    let mut file = File::snarkjs("ptau");
    file.section(1, |f| f.words(&[48]).raw(Fq::MODULUS.to_bytes_le()).words(&[1, 28]));
    let lagrange = [
        (12, "lagrangeTauG1", 7),
        (13, "lagrangeTauG2", 3),
        (14, "lagrangeAlphaTauG1", 3),
        (15, "lagrangeBetaTauG1", 3),
    ];
    for (id, name, count) in [
        (2, "tauG1", 3),
        (3, "tauG2", 2),
        (4, "alphaTauG1", 2),
        (5, "betaTauG1", 2),
        (6, "betaG2", 1),
    ]
    .into_iter()
    .chain(lagrange)
    {
        file.section(id, |f| f.points(name, group_of(name), count));
    }
    file.section(7, |f| {
        f.length(&[1, 0, 0, 0])
            .contribution(&[1, 2, 1, 1, 2, 1, 1, 1, 1, 1, 1, 2, 2, 2])
            .raw([0; 284])
            .length(&[3, 0, 0, 0])
            .raw("abc")
    });
    file
}

pub fn groth16_zkey() -> File {
    let mut file = File::snarkjs("zkey");
    file.section(1, |f| f.words(&[1]))
        .section(2, |f| f.zkey_header().singles(&BELLMAN_KEY))
        .section(4, |f| f.length(&[1, 0, 0, 0]).raw([0; 44]));
    for (id, name, count) in
        [(3, "IC", 2), (9, "H", 2), (8, "C", 2), (5, "A", 4), (6, "B1", 4), (7, "B2", 4)]
    {
        file.section(id, |f| f.points(name, group_of(name), count));
    }
    file.section(10, |f| {
        f.raw([0; 64]).length(&[1, 0, 0, 0]).contribution(&[1, 1, 1, 2]).raw([0; 72])
    });
    file
}

/// Its header comes last.
fn plonk_zkey() -> File {
    let mut file = File::snarkjs("zkey");
    let len = |id| match id {
        3..=6 => 0,
        12 => 3 * 320,
        _ => 320,
    };
    (3..=13)
        .fold(&mut file, |file, id| file.section(id, |f| f.raw(vec![1; len(id)])))
        .section(14, |f| f.points("powersOfTau", 1, 8));
    file.section(1, |f| f.words(&[2])).section(2, |f| {
        f.zkey_header().raw([0; 72]).points("commitments", 1, 8).points("X_2", 2, 1)
    });
    file
}

pub fn all() -> Vec<File> {
    let (two, options) =
        (2_u64.to_le_bytes(), |format: &str| format!("--curve bls12-381 --format {format}"));
    let make = |format: &str, layout, fill: &dyn Fn(&mut File) -> &mut File| {
        let mut file = File::new(&options(format), layout);
        fill(&mut file);
        file
    };
    let vk = ["alpha_g1", "beta_g2", "gamma_g2", "delta_g2"];
    vec![
        ptau(),
        groth16_zkey(),
        plonk_zkey(),
        make("ark-vec --group g2 --compressed", COMPRESSED, &|f| {
            f.length(&two).points("points", 2, 2)
        }),
        make("ark-map --group g1", UNCOMPRESSED, &|f| {
            f.length(&two).raw([1; 8]).points("points", 1, 1).raw([1; 8]).points("points", 1, 1)
        }),
        make("ark-srs", UNCOMPRESSED, &|f| f.vectors(&two, &["powers_g1", "powers_g2"])),
        make("ark-groth16-vk --compressed", COMPRESSED, &|f| {
            f.singles(&vk).vectors(&two, &["gamma_abc_g1"])
        }),
        make("ark-groth16-pk", UNCOMPRESSED, &|f| {
            f.singles(&vk).vectors(&two, &["gamma_abc_g1"]).singles(&["beta_g1", "delta_g1"]);
            f.vectors(&two, &["a_query", "b_g1_query", "b_g2_query", "h_query", "l_query"])
        }),
        make("bellman", UNCOMPRESSED, &|f| {
            f.singles(&BELLMAN_KEY).vectors(&[0, 0, 0, 2], &["ic", "h", "l", "a", "b_g1", "b_g2"]);
            f.raw([9; 64]).length(&[0, 0, 0, 1]).contribution(&[1, 1, 1, 2]).raw([9; 64])
        }),
        make("raw --group g1", UNCOMPRESSED, &|f| f.points("points", 1, 3)),
    ]
}
