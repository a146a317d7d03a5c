// Float arithmetic, comparisons and conversions. The approximate instructions, such as v_exp_f32,
// are correctly rounded here. Silicon may be one ULP off.
#include "kinds.h"

// -0 is below +0. With MODE.IEEE, which kernels set, only a signalling NaN beats a number.
enum NanRule { SIGNALLING_WINS, NUMBER_WINS, NAN_WINS };
template <int RULE, class T> T extreme(bool greatest, T a, T b) {
  auto wins = [](T x) { return RULE == NAN_WINS ? x != x : RULE == SIGNALLING_WINS && signals(x); };
  if (a != a || b != b) return quiet(wins(a) ? a : wins(b) ? b : b != b ? a : b);
  return (a == b ? std::signbit(a) != greatest : (a > b) == greatest) ? a : b;
}

template <class K, int RULE> void add_extremes(string high, string low, string suffix) {
#define MOST(a, b) extreme<RULE>(true, a, b)
#define LEAST(a, b) extreme<RULE>(false, a, b)
  op<K>("v_" + high + suffix, IS(MOST(a, b)));
  op<K>("v_" + low + suffix, IS(LEAST(a, b)));
  op<K>("v_" + high + "3" + suffix, IS(MOST(MOST(a, b), c)));
  op<K>("v_" + low + "3" + suffix, IS(LEAST(LEAST(a, b), c)));
  op<K>("v_" + high + low + suffix, IS(LEAST(MOST(a, b), c)));
  op<K>("v_" + low + high + suffix, IS(MOST(LEAST(a, b), c)));
  if constexpr (RULE != NAN_WINS)
    op<K>("v_med3" + suffix, IS(a != a || b != b || c != c ? LEAST(LEAST(a, b), c)
                                                           : MOST(LEAST(a, b), LEAST(MOST(a, b), c))));
}

template <class T> int biased_exponent(T x) { return bit_cast<Bits<T>>(std::abs(x)) >> FRACTION<T>; }
template <class T> constexpr int DIVISION_SCALE = sizeof(T) == 4 ? 64 : 128;

// Scales the numerator or the denominator so that no step of a division is subnormal. The flag
// says that the quotient is then off by that scale. Where the denominator is huge and the quotient
// subnormal, AMD's pseudocode scales up, which overflows; here it scales down.
template <class T> T scale_for_division(T x, T denominator, T numerator, u32 &flag) {
  bool overflows = biased_exponent(numerator) - biased_exponent(denominator) >= (sizeof(T) == 4 ? 96 : 768);
  bool is_huge = std::abs(denominator) > 1 / TINY<T>;
  bool underflows = std::abs(numerator / denominator) < TINY<T>;
  int direction = biased_exponent(numerator) <= FRACTION<T> + (sizeof(T) == 8);
  flag = 0;
  if (numerator == 0 || denominator == 0) return NAN;
  if (overflows) flag = 1, direction = x == denominator;
  else if (std::abs(denominator) < TINY<T>) direction = 1;
  else if (is_huge) flag = underflows, direction = -(!underflows || x == denominator);
  else if (underflows) flag = 1, direction = x == numerator;
  return direction ? std::ldexp(x, direction * DIVISION_SCALE<T>) : x;
}

// A fused multiply-add that undoes that scale, and rounds once.
template <class T> T unscale_division(T a, T b, T c, bool scaled) {
  if (!scaled) return std::fma(a, b, c);
  int power = std::abs(c) >= 2 ? DIVISION_SCALE<T> : -DIVISION_SCALE<T>;
  return std::ldexp(std::fma((long double)a, (long double)b, (long double)c), power);
}

// The special cases of a division, and the sign of its result
template <class T> T fix_division(T quotient, T denominator, T numerator, bool is_half) {
  T exact = numerator / denominator;
  if (!std::isfinite(numerator) || !std::isfinite(denominator) || !numerator || !denominator) return exact;
  int gap = biased_exponent(numerator) - biased_exponent(denominator);
  if (gap < (sizeof(T) == 4 ? -150 : -1075)) quotient = 0;
  return std::copysign(is_half || std::isfinite(quotient) ? quotient : INFINITY, exact);
}

// The bit that v_cmp_class tests: two kinds of NaN, and then from -Inf up to +Inf
template <int FORMAT> int class_of(u64 code) {
  constexpr Format format = FORMATS[FORMAT];
  u64 size = code << (65 - format.bits()) >> (65 - format.bits()), one = 1ul << format.fraction_bits;
  u64 infinity = ((1ul << format.exponent_bits) - 1) * one;
  int rank = (size > 0) + (size >= one) + (size == infinity);
  return size > infinity ? size / (one / 2) & 1 : size != code ? 5 - rank : 6 + rank;
}

// It truncates and saturates. NaN gives 0.
template <class T> T to_integer(double x) {
  return x != x ? 0 : std::clamp<double>(x, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
}

// Those of float32 flush subnormals in every mode.
template <class T, class F> T approximate(T x, F function) {
  return sizeof(T) == 4 ? flush(T(function(double(flush(x))))) : function(x);
}
#define APPROXIMATELY(...) IS(approximate(a, [](double x) { return __VA_ARGS__; }))

template <class K, class Word, int FORMAT> void add_floats(string kind) {
  using T = typename K::T;
  using Power = Integer<std::conditional_t<FORMAT == F16, i16, i32>>;
  op<K>("v_add" + kind, IS(a + b));
  op<K>("v_sub" + kind, IS(a - b));
  op<K>("v_subrev" + kind, IS(b - a));
  op<K>("v_mul" + kind, IS(a * b));
  op<K>("v_fma" + kind, IS(std::fma(a, b, c)));
  op<K>("v_floor" + kind, IS(quiet(std::floor(a))));
  op<K>("v_ceil" + kind, IS(quiet(std::ceil(a))));
  op<K>("v_trunc" + kind, IS(quiet(std::trunc(a))));
  op<K>("v_rndne" + kind, IS(quiet(std::rint(a))));
  op<K>("v_fract" + kind, IS(min(a - std::floor(a), T(1 - Format::power(-1 - FORMATS[FORMAT].fraction_bits)))));
  op<K, K, Power>("v_ldexp" + kind, IS(std::ldexp(a, b)));
  op<K>("v_frexp_mant" + kind, IS(std::frexp(a, (int *)&flag)));
  op<Power, K>((FORMAT == F16 ? "v_frexp_exp_i16" : "v_frexp_exp_i32") + kind, IS(a && std::isfinite(a) ? std::ilogb(a) + 1 : 0));
  op<K>("v_exp" + kind, APPROXIMATELY(std::exp2(x)));
  op<K>("v_log" + kind, APPROXIMATELY(std::log2(x)));
  op<K>("v_rcp" + kind, APPROXIMATELY(1 / x));
  op<K>("v_rsq" + kind, APPROXIMATELY(1 / std::sqrt(x)));
  op<K>("v_sqrt" + kind, APPROXIMATELY(std::sqrt(x)));
  op<K>("v_sin" + kind, APPROXIMATELY(std::sin(2 * M_PI * std::remainder(x, 1))));
  op<K>("v_cos" + kind, APPROXIMATELY(std::sin(2 * M_PI * (0.25 - std::abs(std::remainder(x, 1))))));
  op<K>("v_div_fixup" + kind, IS(fix_division(a, b, c, FORMAT == F16)));
  if constexpr (FORMAT != F16) {
    op<K>("v_div_scale" + kind, IS(scale_for_division(a, b, c, flag)));
    op<K>("v_div_fmas" + kind, IS(unscale_division(a, b, c, w.mask({0, VCC}) >> l & 1)));
  }
  add_extremes<K, SIGNALLING_WINS>("max", "min", kind);
  add_extremes<K, NUMBER_WINS>("max", "min", "_num" + kind);
  add_extremes<K, NAN_WINS>("maximum", "minimum", kind);
  // A comparison's first number has a bit for each relation for which it holds.
  auto holds = IS(i.numbers[0] >> ((a == b) + 2 * (a > b) + 3 * (a != a || b != b)) & 1);
  op<Bit, K>("v_cmp" + kind, holds);
  op<Integer<u32>, K>("s_cmp" + kind, holds);
  op<Bit, Integer<Word>, Integer<u32>>("v_cmp_class" + kind, IS(b >> class_of<FORMAT>(a) & 1));
  op<Integer<i32>, K>("v_cvt_i32" + kind, IS(to_integer<i32>(a)));
  op<Integer<u32>, K>("v_cvt_u32" + kind, IS(to_integer<u32>(a)));
}

const bool has_floats = [] {
  add_floats<Rounded<F16>, u16, F16>("_f16");
  add_floats<Float<float>, u32, F32>("_f32");
  add_floats<Float<double>, u64, F64>("_f64");
  op<Rounded<F16>, Float<float>>("v_cvt_f16_f32", IS(a));
  op<Rounded<F16>, Integer<i16>>("v_cvt_f16_i16", IS(a));
  op<Rounded<F16>, Integer<u16>>("v_cvt_f16_u16", IS(a));
  op<Rounded<F32>, Float<double>>("v_cvt_f32_f64", IS(a));
  op<Rounded<F32>, Integer<i32>>("v_cvt_f32_i32", IS(a));
  op<Rounded<F32>, Integer<u32>>("v_cvt_f32_u32", IS(a));
  op<Float<float>, Rounded<F16>>("v_cvt_f32_f16", IS(a));
  op<Integer<u32>>("v_cvt_f32_bf16", IS(a << 16));
  op<Float<double>, Float<float>>("v_cvt_f64_f32", IS(a));
  op<Float<double>, Integer<i32>>("v_cvt_f64_i32", IS(a));
  op<Float<double>, Integer<u32>>("v_cvt_f64_u32", IS(a));
  op<Integer<i16>, Rounded<F16>>("v_cvt_i16_f16", IS(to_integer<i16>(a)));
  op<Integer<u16>, Rounded<F16>>("v_cvt_u16_f16", IS(to_integer<u16>(a)));
  return true;
}();

// One value of a packed or scaled conversion. Overflow follows the FP16_OVFL table in AMD's MI300
// manual, and for gfx1201 the measurements recorded in AMD's emulator, rocjitsu (conversion.h).
INSTRUCTION(convert) {
  auto [source, target, rounding] = i.take<3>();
  const Format from = FORMATS[source], to = FORMATS[target];
  bool is_cdna = w.launch->is_cdna, widens = to.bits() > from.bits();
  int clamping = !(w.mode >> FP16_OVFL & 1) ? NO_CLAMP : is_cdna && to.bits() == 8 ? CLAMP_ALL : CLAMP_FINITE;
  if (clamping && target == BF16 && !widens) throw Fault{false, "unknown mode: bfloat16 with FP16_OVFL"};
  u32 codes[64], scales[64], broken = to.bits() == 8 ? w.launch->broken_input : 0;
  Integer<u32>::read(w, i.sources[0], codes);
  w.read(i.sources[1], scales);
  EACH_LANE {
    double x = source == F32 ? bit_cast<float>(codes[l]) : from.decode(codes[l]);
    if (source == F32 && !(w.mode >> DENORM_32 & 1)) x = flush<double>(x, TINY<float>);
    if (i.sources[1].code != NONE) {  // only its exponent counts
      double scale = decode_e8m0(scales[l] >> 23);
      x = widens ? x * scale : x / scale;
    }
    // gfx1201 has one NaN for FP8, whatever the sign and payload that went in.
    if (x != x && !is_cdna && min(from.bits(), to.bits()) == 8) x = -NAN;
    codes[l] = to.encode(x, rounding, clamping) ^ (broken && codes[l] == broken);
  }
  w.write(i.target, codes);
}
