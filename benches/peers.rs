//! Criterion benchmarks at 128 bits on one thread, beside blst and arkworks. Compare throughputs.

mod support;

use ark_bls12_381::G1Affine;
use ark_ec::AffineRepr;
use batch_subgroup::{Checker, Element, is_member};
use criterion::{BenchmarkId, Criterion, Throughput};
use support::{blst_one_by_one, kernels, members, pool, to_blst};

/// The one-by-one tests cost the same for each point, so a few points do.
const SAMPLE: usize = 64;

fn group<P: AffineRepr + Element>(criterion: &mut Criterion, name: &str, blst: Option<&dyn Fn()>) {
    let mut group = criterion.benchmark_group(name);
    let points = members::<P>(1 << 16);
    let sample = &points[..SAMPLE];
    group.sample_size(10).throughput(Throughput::Elements(SAMPLE as u64));
    if let Some(blst) = blst {
        group.bench_function("blst", |b| b.iter(blst));
    }
    group.bench_function("arkworks", |b| {
        b.iter(|| assert!(sample.iter().all(|p| p.check().is_ok())))
    });
    group.bench_function("is_member", |b| b.iter(|| assert!(sample.iter().all(is_member))));
    for len in [1 << 8, 1 << 12, 1 << 16] {
        group.throughput(Throughput::Elements(len as u64));
        group.bench_function(BenchmarkId::new("check_assuming_on_curve", len), |b| {
            b.iter(|| assert!(Checker::new().check_assuming_on_curve(&points[..len]).is_ok()));
        });
    }
}

fn main() {
    eprintln!("Kernels: {}", kernels());
    pool(1).install(|| {
        let criterion = &mut Criterion::default().configure_from_args();
        let sample = to_blst(&members(SAMPLE));
        group::<G1Affine>(criterion, "bls12-381 g1", Some(&|| blst_one_by_one(&sample)));
        group::<ark_bls12_381::G2Affine>(criterion, "bls12-381 g2", None);
        group::<ark_bls12_377::G1Affine>(criterion, "bls12-377 g1", None);
        group::<ark_bls12_377::G2Affine>(criterion, "bls12-377 g2", None);
        criterion.final_summary();
    });
}
