// The types of operands. Each reads an operand for all lanes as its `T`, and writes a result.
#pragma once
#include "formats.h"

template <class Number> struct Integer {
  using T = Number;
  using Word = Bits<T>;

  [[gnu::noinline]] static void read(Wave &w, const Operand &x, T *out) {
    if (sizeof(T) == 4 && !x.absolute && !x.negated) return w.read(x, (u32 *)out);
    u32 low[64], high[64];
    w.read(x, low);
    if constexpr (sizeof(T) == 8) w.read(x + 1, high);
    Word sign = Word(1) << (8 * sizeof(T) - 1), kept = ~(sign * x.absolute), flip = sign * x.negated;
    for (int l = 0; l < 64; l++) out[l] = Word(sizeof(T) == 8 ? low[l] | u64(high[l]) << 32 : low[l]) & kept ^ flip;
  }

  [[gnu::noinline]] static void write(Wave &w, const Instruction &i, T *values) {
    if (sizeof(T) == 4) return w.write(i.target, (u32 *)values);
    u32 words[64];
    for (int l = 0; l < 64; l++) words[l] = std::make_unsigned_t<T>(values[l]);
    w.write(i.target, words);
    if (sizeof(T) < 8 || i.target.code == NONE) return;
    for (int l = 0; l < 64; l++) words[l] = u64(values[l]) >> 32;
    w.write(i.target + 1, words);
  }
};

template <class T> T clamp_to_unit(T x) { return x > 0 ? min(x, T(1)) : 0; }  // NaN gives 0

template <class Number> struct Float {
  using T = Number;
  static constexpr int DENORM = sizeof(T) == 4 ? DENORM_32 : DENORM_16_64;

  static void flush_all(Bits<T> *codes) {
    constexpr Bits<T> exponent = bit_cast<Bits<T>>(T(INFINITY)), sign = bit_cast<Bits<T>>(T(-0.0));
    for (int l = 0; l < 64; l++) codes[l] &= sign | -Bits<T>((codes[l] & exponent) != 0);
  }

  [[gnu::noinline]] static void read(Wave &w, const Operand &x, T *out) {
    Integer<Bits<T>>::read(w, x, (Bits<T> *)out);
    if (!(w.mode >> DENORM & 1)) flush_all((Bits<T> *)out);
  }

  [[gnu::noinline]] static void write(Wave &w, const Instruction &i, T *values) {
    if (w.mode >> (sizeof(T) == 4 ? ROUND_32 : ROUND_16_64) & 3)
      throw Fault{false, "unknown mode: arithmetic that does not round to nearest"};
    if (!(w.mode >> DENORM & 2)) flush_all((Bits<T> *)values);
    if (i.clamp) EACH_LANE values[l] = clamp_to_unit(values[l]);
    Integer<Bits<T>>::write(w, i, (Bits<T> *)values);
  }
};

// Computed in double, and rounded once as MODE says.
template <int FORMAT> struct Rounded {
  using T = double;
  static constexpr T tiny = FORMAT == F16 ? 0x1p-14 : 0x1p-126;
  static constexpr int DENORM = FORMAT == F16 ? DENORM_16_64 : DENORM_32;

  [[gnu::noinline]] static void read(Wave &w, const Operand &x, T *out) {
    static_assert(FORMAT == F16);
    u16 codes[64];
    Integer<u16>::read(w, x, codes);
    const double *values = values_of(F16);
    EACH_LANE out[l] = values[codes[l]];
    if (!(w.mode >> DENORM & 1)) EACH_LANE out[l] = flush(out[l], tiny);
  }

  [[gnu::noinline]] static void write(Wave &w, const Instruction &i, T *values) {
    constexpr Format format = FORMATS[FORMAT];
    int rounding = w.mode >> (FORMAT == F16 ? ROUND_16_64 : ROUND_32) & 3;
    int clamping = FORMAT == F16 && w.mode >> FP16_OVFL & 1;
    u32 codes[64], exponent = format.sign() - (1 << format.fraction_bits);
    EACH_LANE codes[l] = format.encode(i.clamp ? clamp_to_unit(values[l]) : values[l], rounding, clamping);
    if (!(w.mode >> DENORM & 2)) EACH_LANE codes[l] &= codes[l] & exponent ? ~0u : format.sign();
    w.write(i.target, codes);
  }
};

// One bit of a scalar mask for each lane. An inactive lane writes 0.
struct Bit {
  using T = u32;

  [[gnu::noinline]] static void read(Wave &w, const Operand &x, T *out) {
    u64 mask = w.mask(x);
    for (u32 l = 0; l < 32; l++) out[l] = u32(mask) >> l & 1, out[l + 32] = u32(mask >> 32) >> l & 1;
  }

  [[gnu::noinline]] static void write(Wave &w, const Operand &x, T *values) {
    u32 low = 0, high = 0;
    for (u32 l = 0; l < 32; l++) low |= values[l] << l, high |= (values[l + 32] & 1) << l;
    w.set_mask(x, (low | u64(high) << 32) & w.exec());
  }
  static void write(Wave &w, const Instruction &i, T *values) { write(w, i.target, values); }
};

// An entry's expression sees the sources `a`, `b` and `c` of lane `l`, and may set its `flag`.
#define IS(...) [](auto &w, auto &i, u32 l, u32 &flag, auto a, auto b, auto c) { return __VA_ARGS__; }

template <class D, class A = D, class B = A, class C = B, class F> void op(string name, F) {
  table[name] = [](Wave &w, const Instruction &i) {
    alignas(64) typename A::T a[64];
    alignas(64) typename B::T b[64];
    alignas(64) typename C::T c[64];
    alignas(64) typename D::T d[64];
    u32 flags[64];
    A::read(w, i.sources[0], a);
    if (i.sources[1].code != NONE) B::read(w, i.sources[1], b);
    if (i.sources[2].code != NONE) C::read(w, i.sources[2], c);
    for (u32 l = 0; l < 64; l++) d[l] = F{}(w, i, l, flags[l], a[l], b[l], c[l]);
    D::write(w, i, d);
    if (i.flags.code != NONE) Bit::write(w, i.flags, flags);
  };
}

// The same for the scalar unit, whose condition bit is the `flag`.
template <class T, class F> void scalar_op(string name, F) {
  table[name] = [](Wave &w, const Instruction &i) {
    auto read = [&](int n) { return T(sizeof(T) == 8 ? w.pair(i.sources[n]) : w.word(i.sources[n])); };
    T result = F{}(w, i, 0, w.scalars[SCC], read(0), read(1), read(2));
    if (i.target.code != NONE) memcpy(w.scalars + i.target.code, &result, sizeof result);
  };
}
