//! Chooses vector instructions at run time, so that one portable binary uses them where it can.

/// Proof that this processor has AVX2 and the bit instructions that came with it.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            return Some(Self(()));
        }
        None
    }
}

/// Runs portable code, compiled a second time for AVX2 and chosen if there is proof of it.
///
/// Only what is inlined is compiled twice, so `work` and its callees need `#[inline(always)]`.
#[inline(always)]
pub fn widened<R>(avx2: Option<Avx2>, work: impl FnOnce() -> R) -> R {
    match avx2 {
        #[cfg(target_arch = "x86_64")]
        Some(_) => {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn wide<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: an `Avx2` exists only where these features were detected.
            unsafe { wide(work) }
        }
        _ => work(),
    }
}
