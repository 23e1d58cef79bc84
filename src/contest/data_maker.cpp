#include "contest/data_maker.hpp"

#include "contest/hard_data.hpp"

namespace boyi {

DataMaker::DataMaker(const Layout& layout, Dice& dice, CaseFiller::Slots& slots)
    : layout_(layout), dice_(dice), slots_(slots) {
  std::vector<const Layout::Item*> words;
  const Layout::Item* counted = nullptr;  // The last item with a count.
  layout.for_each([&](const Layout::Item& item) {
    if (item.repeat == Layout::Item::Repeat::counted && !item.holds_cases) counted = &item;
    if (!item.is_word()) return;
    if (counted != nullptr && is_graph(layout.kind_of(item))) find_counts(*counted, words);
    words.push_back(&item);
  });
}

void DataMaker::find_counts(const Layout::Item& graph,
                            const std::vector<const Layout::Item*>& words) {
  const auto count = std::find_if(words.rbegin(), words.rend(), [&](const Layout::Item* word) {
    return word->variable && graph.count.uses(*word->variable, *word->variable + 1);
  });
  if (count == words.rend()) return;
  if (!graph.count.is_variable()) {
    vertex_words_.insert((*count)->id);
    return;
  }
  if (std::next(count) == words.rend()) return;
  const Layout::Item& before = **std::next(count);
  const Layout::Item* its_item = before.variable ? layout_.counted_by(*before.variable) : nullptr;
  const bool counts_cases =
      its_item != nullptr && its_item->holds_cases && !its_item->makes_cases();
  if (before.repeat != Layout::Item::Repeat::once || counts_cases ||
      (before.field && *before.field < layout_.width))
    return;
  vertex_words_.insert(before.id);
  edge_words_.insert((*count)->id);
}

std::size_t DataMaker::some_edge_count() {
  const std::uint64_t tree = vertices_ - 1;
  const std::uint64_t most =
      std::min<std::uint64_t>({tree * vertices_ / 2, 3 * tree, Data::max_items});
  return most <= tree || dice_.below(4) == 0 ? tree : tree + dice_.below(most - tree + 1);
}

Word DataMaker::open(std::size_t field) {
  open_[field].push_back(slots_.values.size());
  slots_.values.emplace_back();
  slots_.free.push_back(false);
  return -std::ssize(slots_.values);
}

void DataMaker::choose(const Number& from, const Number& upto) {
  const auto within = [](const Number& n) {
    return std::clamp(clamp_to_word(n), 1 - word_limit, word_limit - 1);
  };
  for (const auto& [field, places] : open_) {
    const ParameterKind kind = layout_.fields[field].kind;
    const std::size_t edges = places.size() / 2;
    if (is_graph(kind) && vertex_words_.empty())
      set_vertices(edges + 1 - dice_.below(edges / 3 + 1));
    const std::vector<Word> numbers =
        is_graph(kind) ? hard_graph(vertices_, edges, kind == ParameterKind::arcs, dice_)
                       : hard_list(places.size(), within(from), within(upto), dice_);
    for (std::size_t i = 0; i < places.size(); ++i)
      set_to_word(slots_.values[places[i]], numbers[i]);
    filled_.clear();
  }
}

LayoutCase DataMaker::filled(LayoutCase one) {
  for (SharedWords& data : one.data) {
    SharedWords& own = filled_[data];
    if (!own) {
      std::vector<Word> numbers = *data;
      for (Word& word : numbers) word = to_word(slots_.value(word));
      own = std::make_shared<const std::vector<Word>>(std::move(numbers));
    }
    data = own;
  }
  return one;
}

}  // namespace boyi
