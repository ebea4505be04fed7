//! Chooses vector instructions at run time, so that one portable binary uses them where it can.

/// Proof that this processor has NEON, or AVX2 and the bit instructions that came with it.
#[derive(Clone, Copy, Debug)]
pub struct Vectors(());

impl Vectors {
    pub fn detect() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            return Some(Self(()));
        }
        #[cfg(target_arch = "aarch64")]
        if cfg!(target_endian = "little") && std::arch::is_aarch64_feature_detected!("neon") {
            return Some(Self(()));
        }
        None
    }
}

/// Runs portable code, compiled a second time for AVX2 and chosen if there is proof of it.
///
/// ARM needs no second compilation, since NEON is assumed there.
/// Only what is inlined is compiled twice, so `work` and its callees need `#[inline(always)]`.
#[inline(always)]
pub fn widened<R>(vectors: Option<Vectors>, work: impl FnOnce() -> R) -> R {
    match vectors {
        #[cfg(target_arch = "x86_64")]
        Some(_) => {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn wide<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: a `Vectors` exists only where these features were detected.
            unsafe { wide(work) }
        }
        _ => work(),
    }
}
