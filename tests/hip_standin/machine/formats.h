// Number formats, and rounding to them.
#pragma once
#include "wave.h"

enum Rounding { NEAREST_EVEN, UP, DOWN, TOWARD_ZERO };
enum Clamping { NO_CLAMP, CLAMP_FINITE, CLAMP_ALL };

struct Format {
  int exponent_bits, fraction_bits, bias;
  enum { IEEE, ONE_NAN, FNUZ, FINITE, SIGNED, UNSIGNED } kind;

  constexpr int bits() const { return 1 + exponent_bits + fraction_bits; }
  constexpr u32 sign() const { return 1u << (bits() - 1); }
  constexpr u32 largest() const {
    return sign() - 1 - (kind == IEEE ? 1u << fraction_bits : kind == ONE_NAN);
  }

  double decode(u64 code) const {
    if (bits() == 64) return bit_cast<double>(code);
    if (kind >= SIGNED) return i64(code) - (kind == SIGNED ? 2 * i64(code & sign()) : 0);
    u64 size = code & (sign() - 1), negative = u64(size != code) << 63;
    u64 fraction = size & ((1u << fraction_bits) - 1), exponent = size >> fraction_bits;
    u64 wide = fraction << (52 - fraction_bits);
    if (kind == FNUZ && code == sign()) return -NAN;
    if (size > largest()) return bit_cast<double>(negative | 0x7FFul << 52 | wide);
    if (exponent) return bit_cast<double>(negative | (exponent - bias + 1023) << 52 | wide);
    return (negative ? -1.0 : 1.0) * fraction * power(1 - bias - fraction_bits);
  }

  u32 encode(double x, int rounding = NEAREST_EVEN, int clamping = NO_CLAMP) const {
    u32 negative = std::signbit(x) ? sign() : 0, past = largest() + (kind != FINITE);
    if (x != x && kind == IEEE) {
      u32 payload = bits() > 8 ? bit_cast<u64>(x) << 12 >> (64 - fraction_bits) : 0;
      return negative | past | 1u << (fraction_bits - 1) | payload;
    }
    if (x != x) return negative | past;
    double size = min(std::abs(x), 0x1p200);
    int exponent = max(int(bit_cast<u64>(size) >> 52) - 1023, 1 - bias);
    double steps = size * power(fraction_bits - exponent);
    bool away = rounding == (negative ? DOWN : UP);
    steps = !rounding ? std::rint(steps) : away ? std::ceil(steps) : std::floor(steps);
    u64 code = (u64(exponent + bias - 1) << fraction_bits) + i64(steps);
    if (code > largest()) {
      bool stops = std::isinf(x) ? clamping == CLAMP_ALL : clamping || (rounding && !away);
      code = stops ? largest() : past;
    }
    return kind == FNUZ && !code ? 0 : negative | code;
  }

  static double power(int exponent) { return bit_cast<double>(u64(exponent + 1023) << 52); }
};

// In the order of FORMATS in operands.py. An integer's bits are given as if they were a float's.
enum { F32, F16, BF16, F64, XF32, I32, U32, I8, U8, I16, U16 };
constexpr Format FORMATS[] = {
    {8, 23, 127}, {5, 10, 15}, {8, 7, 127}, {11, 52, 1023}, {8, 23, 127},
    {0, 31, 0, Format::SIGNED}, {0, 31, 0, Format::UNSIGNED},
    {0, 7, 0, Format::SIGNED}, {0, 7, 0, Format::UNSIGNED},
    {0, 15, 0, Format::SIGNED}, {0, 15, 0, Format::UNSIGNED},
    {4, 3, 7, Format::ONE_NAN}, {5, 2, 15},                                             // OCP FP8
    {2, 3, 1, Format::FINITE}, {3, 2, 3, Format::FINITE}, {2, 1, 1, Format::FINITE},    // FP6, FP4
    {4, 3, 8, Format::FNUZ}, {5, 2, 16, Format::FNUZ},
};

// The value of each code, for a format of at most 16 bits
inline const double *values_of(int format) {
  static std::vector<double> tables[std::size(FORMATS)];
  for (auto &table = tables[format]; !(table.size() >> FORMATS[format].bits());)
    table.push_back(FORMATS[format].decode(table.size()));
  return tables[format].data();
}

inline double decode_e8m0(u8 code) { return code == 255 ? NAN : Format::power(code - 127); }

template <class T> using Bits = std::conditional_t<sizeof(T) == 8, u64, u32>;
template <class T> constexpr T TINY = std::numeric_limits<T>::min();
template <class T> constexpr int FRACTION = std::numeric_limits<T>::digits - 1;
template <class T> constexpr Bits<T> QUIET = Bits<T>(1) << (FRACTION<T> - 1);

template <class T> T flush(T x, T tiny = TINY<T>) {
  return std::abs(x) < tiny ? std::copysign(T(0), x) : x;
}
template <class T> T quiet(T x) { return x != x ? bit_cast<T>(bit_cast<Bits<T>>(x) | QUIET<T>) : x; }
template <class T> bool signals(T x) { return x != x && !(bit_cast<Bits<T>>(x) & QUIET<T>); }
