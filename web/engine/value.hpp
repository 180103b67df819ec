// Builds the JavaScript values of protocol.ts.
#pragma once

#include <emscripten/val.h>

#include <concepts>
#include <exception>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cardsteal::web {

using emscripten::val;

/// Anything that can become one. A searched game's numbers all fit an int.
struct Value {
    Value(val value) : js(std::move(value)) {}
    Value(bool flag) : js(flag) {}
    // Through std::string, which Emscripten reads as UTF-8. It reads a char* as Latin-1.
    Value(const std::convertible_to<std::string_view> auto& words) : js(std::string(words)) {}
    Value(std::integral auto number) : js(static_cast<int>(number)) {}

    val js;
};

inline val object(std::initializer_list<std::pair<const char*, Value>> fields) {
    val result = val::object();
    for (const auto& [key, value] : fields) result.set(key, value.js);
    return result;
}

template <class Item, class Convert>
val array(const std::vector<Item>& items, Convert convert) {
    val result = val::array();
    for (const Item& item : items) result.call<void>("push", Value(convert(item)).js);
    return result;
}

template <class Number>
val array(const std::vector<Number>& numbers) {
    return array(numbers, [](Number number) { return number; });
}

/// JavaScript would see an exception as a bare number.
template <class Work>
val or_refusal(Work work) {
    try {
        return work();
    } catch (const std::exception& error) {
        return object({{"error", error.what()}});
    }
}

}  // namespace cardsteal::web
