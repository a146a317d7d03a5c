// Integer arithmetic of the vector and the scalar unit, and the flow of control.
#include "kinds.h"

#define WIDTH (8 * int(sizeof a))
#define PLACES(x) ((x) & (WIDTH - 1))
#define RELATION (i.numbers[0] >> ((a == b) + 2 * (a > b)) & 1)

template <class T> T saturate(i64 x, bool clamps) {
  return clamps ? std::clamp<i64>(x, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()) : x;
}

// With the sign extended, for a signed type
template <class T> T extract_field(T value, int offset, int width) {
  int rest = max(8 * int(sizeof value) - width, 0);
  return width ? T(value >> offset << rest) >> rest : 0;
}

// Each selector picks a byte of `pool`, or the sign of a half, or with 12 and 13 a constant.
inline u32 permute(u64 pool, u32 selectors) {
  u32 result = 0;
  for (int place = 0; place < 32; place += 8) {
    u8 pick = selectors >> place;
    bool ones = pick < 12 ? pool >> (16 * (pick & 3) + 15) & 1 : pick > 12;
    result |= u32(u8(pick < 8 ? pool >> 8 * pick : -ones)) << place;
  }
  return result;
}

// Bit 4a + 2b + c of the table gives the result.
inline u32 look_up(int table, u32 a, u32 b, u32 c) {
  u32 result = 0;
  for (int n = 0; n < 8; n++) result |= (n & 4 ? a : ~a) & (n & 2 ? b : ~b) & (n & 1 ? c : ~c) & -(table >> n & 1);
  return result;
}

inline u32 reverse(u32 a) {
  u32 result = 0;
  for (int n = 0; n < 32; n++) result |= (a >> n & 1) << (31 - n);
  return result;
}

template <class T> T low24(T a) { return T(a << 8) >> 8; }
template <class T> T high_product(T a, T b) { return std::conditional_t<std::is_signed_v<T>, i64, u64>(a) * b >> 32; }

template <class T> void add_ordered(string kind) {
  using K = Integer<T>;
  op<Bit, K>("v_cmp" + kind, IS(RELATION));
  op<K>("v_shift_right" + kind, IS(b >> PLACES(a)));
  if constexpr (sizeof(T) < 8) {
    op<K>("v_add" + kind, IS(saturate<T>(i64(a) + b, i.clamp)));
    op<K>("v_sub" + kind, IS(saturate<T>(i64(a) - b, i.clamp)));
    op<K>("v_subrev" + kind, IS(saturate<T>(i64(b) - a, i.clamp)));
    op<K>("v_mad" + kind, IS(saturate<T>(i64(a) * b + c, i.clamp)));
    op<K>("v_min" + kind, IS(min(a, b)));
    op<K>("v_max" + kind, IS(max(a, b)));
    op<K>("v_min3" + kind, IS(min(min(a, b), c)));
    op<K>("v_max3" + kind, IS(max(max(a, b), c)));
    op<K>("v_minmax" + kind, IS(max(min(a, b), c)));
    op<K>("v_maxmin" + kind, IS(min(max(a, b), c)));
    op<K>("v_med3" + kind, IS(max(min(a, b), min(max(a, b), c))));
  }
  if constexpr (sizeof(T) == 4) {
    using Wide = std::conditional_t<std::is_signed_v<T>, i64, u64>;
    using Half = std::conditional_t<std::is_signed_v<T>, i16, u16>;
    string sign = kind.substr(0, 2);
    op<K>("v_bfe" + kind, IS(extract_field(a, b & 31, c & 31)));
    op<K>("v_mul_hi" + kind, IS(high_product(a, b)));
    op<K>("v_mul" + kind + sign + "24", IS(low24(a) * low24(b)));
    op<K>("v_mul_hi" + kind + sign + "24", IS(high_product(low24(a), low24(b))));
    op<K>("v_mad" + kind + sign + "24", IS(low24(a) * low24(b) + c));
    op<K, Integer<Half>, Integer<Half>, K>("v_mad" + kind + sign + "16", IS(T(a) * b + c));
    op<K, Integer<Half>>("v_cvt" + kind + sign + "16", IS(a));
    op<Integer<Wide>, K, K, Integer<Wide>>("v_mad" + sign + "64" + kind, IS(flag = (__int128(Wide(a) * b) + c) >> 64 & 1, Wide(a) * b + c));
  }
}

template <class T> void add_bitwise(string kind) {
  using K = Integer<T>;
  op<K>("v_mov" + kind, IS(a));
  op<K>("v_lshlrev" + kind, IS(b << PLACES(a)));
  if constexpr (sizeof(T) < 8) {
    op<K>("v_not" + kind, IS(~a));
    op<K>("v_and" + kind, IS(a & b));
    op<K>("v_or" + kind, IS(a | b));
    op<K>("v_xor" + kind, IS(a ^ b));
    op<K>("v_bitop3" + kind, IS(look_up(i.numbers[0], a, b, c)));
    op<K, K, K, Bit>("v_cndmask" + kind, IS(c ? b : a));
  }
}

#define TESTED(...) IS(flag = (__VA_ARGS__) != 0, __VA_ARGS__)
#define WITH_CARRY(...) IS(flag = (__VA_ARGS__) != decltype(a)(__VA_ARGS__), __VA_ARGS__)

template <class T> void add_scalar(string kind, string bits) {
  scalar_op<T>("s_cmp" + kind, IS(flag = RELATION));
  scalar_op<T>("s_shift_right" + kind, TESTED(a >> PLACES(b)));
  scalar_op<T>("s_bfe" + kind, TESTED(extract_field(a, PLACES(b), b >> 16 & 127)));
  scalar_op<T>("s_mul" + kind, IS(a * b));
  if constexpr (sizeof(T) == 4) {
    // The condition bit becomes the carry, or for a signed type the overflow.
    scalar_op<T>("s_add" + kind, WITH_CARRY(i64(a) + b));
    scalar_op<T>("s_sub" + kind, WITH_CARRY(i64(a) - b));
    scalar_op<T>("s_min" + kind, IS((flag = a < b) ? a : b));
    scalar_op<T>("s_max" + kind, IS((flag = a >= b) ? a : b));
    scalar_op<T>("s_mul_hi" + kind, IS(high_product(a, b)));
  }
  if constexpr (std::is_unsigned_v<T>) {
    scalar_op<T>("s_mov" + bits, IS(a));
    scalar_op<T>("s_cselect" + bits, IS(flag ? a : b));
    scalar_op<T>("s_not" + bits, TESTED(~a));
    scalar_op<T>("s_and" + bits, TESTED(a & b));
    scalar_op<T>("s_or" + bits, TESTED(a | b));
    scalar_op<T>("s_xor" + bits, TESTED(a ^ b));
    scalar_op<T>("s_nand" + bits, TESTED(~(a & b)));
    scalar_op<T>("s_nor" + bits, TESTED(~(a | b)));
    scalar_op<T>("s_xnor" + bits, TESTED(~(a ^ b)));
    scalar_op<T>("s_and_not1" + bits, TESTED(a & ~b));
    scalar_op<T>("s_or_not1" + bits, TESTED(a | ~b));
    scalar_op<T>("s_lshl" + bits, TESTED(a << PLACES(b)));
    scalar_op<T>("s_bfm" + bits, IS(((T(1) << PLACES(a)) - 1) << PLACES(b)));
    scalar_op<T>("s_bitset0" + bits, IS(b & ~(T(1) << PLACES(a))));
    scalar_op<T>("s_bitset1" + bits, IS(b | T(1) << PLACES(a)));
    scalar_op<T>("s_bitcmp0" + bits, IS(flag = ~a >> PLACES(b) & 1));
    scalar_op<T>("s_bitcmp1" + bits, IS(flag = a >> PLACES(b) & 1));
  }
}

inline u32 carry(i64 total, u32 &flag) { return flag = total >> 32 != 0, total; }

const bool has_integers = [] {
  using Word = Integer<u32>;
  add_ordered<u16>("_u16"), add_ordered<u32>("_u32"), add_ordered<u64>("_u64");
  add_ordered<i16>("_i16"), add_ordered<i32>("_i32"), add_ordered<i64>("_i64");
  add_bitwise<u16>("_b16"), add_bitwise<u32>("_b32"), add_bitwise<u64>("_b64");
  op<Integer<u16>>("v_mul_lo_u16", IS(a * b));
  op<Integer<u64>>("v_lshl_add_u64", IS((a << (b & 7)) + c));
  op<Word>("v_mul_lo_u32", IS(a * b));
  op<Word>("v_add3_u32", IS(a + b + c));
  op<Word>("v_or3_b32", IS(a | b | c));
  op<Word>("v_xor3_b32", IS(a ^ b ^ c));
  op<Word>("v_xnor_b32", IS(~(a ^ b)));
  op<Word>("v_xad_u32", IS((a ^ b) + c));
  op<Word>("v_and_or_b32", IS(a & b | c));
  op<Word>("v_lshl_or_b32", IS(a << PLACES(b) | c));
  op<Word>("v_lshl_add_u32", IS((a << PLACES(b)) + c));
  op<Word>("v_add_lshl_u32", IS((a + b) << PLACES(c)));
  op<Word>("v_bfi_b32", IS(a & b | ~a & c));
  op<Word>("v_bfm_b32", IS(((1u << PLACES(a)) - 1) << PLACES(b)));
  op<Word>("v_alignbit_b32", IS((u64(a) << 32 | b) >> PLACES(c)));
  op<Word>("v_alignbyte_b32", IS((u64(a) << 32 | b) >> PLACES(8 * c)));
  op<Word>("v_perm_b32", IS(permute(u64(a) << 32 | b, c)));
  op<Word>("v_bfrev_b32", IS(reverse(a)));
  op<Word>("v_bcnt_u32_b32", IS(std::popcount(a) + b));
  op<Word>("v_clz_i32_u32", IS(a ? std::countl_zero(a) : -1));
  op<Word>("v_ctz_i32_b32", IS(a ? std::countr_zero(a) : -1));
  op<Word>("v_cls_i32", IS(a + 1 > 1 ? max(std::countl_zero(a), std::countl_one(a)) : -1));
  op<Word>("v_mbcnt_lo_u32_b32", IS(std::popcount(a & u32((1ul << l) - 1)) + b));
  op<Word>("v_mbcnt_hi_u32_b32", IS(std::popcount(a & u32(((1ul << l) - 1) >> 32)) + b));
  op<Word, Integer<u16>>("v_pack_b32_f16", IS(u32(b) << 16 | a));
  op<Word>("v_add_co_u32", IS(carry(i64(a) + b, flag)));
  op<Word>("v_sub_co_u32", IS(carry(i64(a) - b, flag)));
  op<Word>("v_subrev_co_u32", IS(carry(i64(b) - a, flag)));
  op<Word, Word, Word, Bit>("v_add_co_ci_u32", IS(carry(i64(a) + b + c, flag)));
  op<Word, Word, Word, Bit>("v_sub_co_ci_u32", IS(carry(i64(a) - b - c, flag)));
  op<Word, Word, Word, Bit>("v_subrev_co_ci_u32", IS(carry(i64(b) - a - c, flag)));

  add_scalar<u32>("_u32", "_b32"), add_scalar<u64>("_u64", "_b64");
  add_scalar<i32>("_i32", ""), add_scalar<i64>("_i64", "");
  scalar_op<u32>("s_add_ci_u32", IS(carry(i64(a) + b + flag, flag)));
  scalar_op<u32>("s_sub_ci_u32", IS(carry(i64(a) - b - flag, flag)));
  scalar_op<u32>("s_lshl_add_u32", IS(carry((i64(a) << c) + b, flag)));
  scalar_op<u64>("s_add_u64", IS(a + b));
  scalar_op<u64>("s_sub_u64", IS(a - b));
  scalar_op<i32>("s_abs_i32", TESTED(a < 0 ? -a : a));
  scalar_op<u32>("s_bcnt1_i32_b32", TESTED(std::popcount(a)));
  scalar_op<u32>("s_sext_i32_i8", IS(int8_t(a)));
  scalar_op<u32>("s_sext_i32_i16", IS(i16(a)));
  scalar_op<u32>("s_pack_ll_b32_b16", IS(b << 16 | u16(a)));
  scalar_op<u32>("s_pack_lh_b32_b16", IS(b >> 16 << 16 | u16(a)));
  scalar_op<u32>("s_pack_hl_b32_b16", IS(b << 16 | a >> 16));
  scalar_op<u32>("s_pack_hh_b32_b16", IS(b >> 16 << 16 | a >> 16));
  // `b` is the mask of a field of MODE, and `c` its offset.
  scalar_op<u32>("set_mode", IS(w.mode = w.mode & ~b | a << c & b));
  scalar_op<u32>("get_mode", IS((w.mode & b) >> c));
  // From here on, M0 is added to the vector registers that the bits of `b` choose.
  scalar_op<u32>("set_indexing", IS(w.indexed = b, a & 0xFF));
  scalar_op<u64>("s_getpc_b64", IS(w.pc));
  scalar_op<u64>("s_swappc_b64", IS(std::exchange(w.pc, a)));
  return true;
}();

// Every instruction has finished before the next begins, so waits and hints do nothing.
INSTRUCTION(s_nop) {}
INSTRUCTION(s_barrier) { w.state = Wave::AT_BARRIER; }
INSTRUCTION(s_endpgm) { w.state = Wave::ENDED; }

INSTRUCTION(branch) {
  auto [offset, if_set] = i.take<2>();
  const Operand &x = i.sources[0];
  if (bool(x.code == SCC ? w.word(x) : w.mask(x)) == if_set) w.pc += offset;
}
