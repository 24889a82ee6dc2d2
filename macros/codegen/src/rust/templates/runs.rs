//in statics
pub(super) const $runs_name: &[u8] = &$runs;
