#pragma once

#include <algorithm>
#include <memory>
#include <unordered_set>
#include <vector>

namespace grotto {

// A list whose copies share their items in chunks. Copying a long one and changing an item are both cheap.
template <class Item>
class SharedList {
 public:
  SharedList() = default;
  explicit SharedList(std::vector<Item> items) {
    for (auto first = items.begin(); first != items.end();) {
      const auto end = first + std::min(chunk_size, items.end() - first);
      chunks_.push_back(std::make_shared<const Chunk>(std::move_iterator(first), std::move_iterator(end)));
      first = end;
    }
    count_items();
  }

  size_t size() const { return starts_.back(); }
  bool empty() const { return size() == 0; }
  const Item& operator[](size_t index) const {
    const size_t chunk = chunk_of(index);
    return (*chunks_[chunk])[index - starts_[chunk]];
  }

  void replace(size_t index, Item item) {
    change(index, [&](Chunk& /*chunk*/, auto at) { *at = std::move(item); });
  }
  void insert(size_t index, Item item) {
    if (empty()) chunks_ = {std::make_shared<const Chunk>()};
    change(index, [&](Chunk& chunk, auto at) { chunk.insert(at, std::move(item)); });
  }
  void erase(size_t index) {
    change(index, [](Chunk& chunk, auto at) { chunk.erase(at); });
  }

  // The index of the first item that passes `test`, or the size.
  template <class Test>
  size_t find(Test test) const {
    for (size_t i = 0; i < chunks_.size(); ++i) {
      const auto found = std::ranges::find_if(*chunks_[i], test);
      if (found != chunks_[i]->end()) return starts_[i] + (found - chunks_[i]->begin());
    }
    return size();
  }

  // The indices of the items that may differ from those of `other`, in order.
  std::vector<size_t> unshared_with(const SharedList& other) const {
    const std::unordered_set shared(other.chunks_.begin(), other.chunks_.end());
    std::vector<size_t> indices;
    for (size_t i = 0; i < chunks_.size(); ++i) {
      if (shared.contains(chunks_[i])) continue;
      for (size_t index = starts_[i]; index < starts_[i + 1]; ++index) indices.push_back(index);
    }
    return indices;
  }

 private:
  using Chunk = std::vector<Item>;
  static constexpr std::ptrdiff_t chunk_size = 128;

  size_t chunk_of(size_t index) const {
    return std::min<size_t>(std::ranges::upper_bound(starts_, index) - starts_.begin(), chunks_.size()) - 1;
  }

  template <class Change>
  void change(size_t index, Change apply) {
    const size_t which = chunk_of(index);
    Chunk chunk = *chunks_[which];
    apply(chunk, chunk.begin() + (index - starts_[which]));
    const SharedList pieces(std::move(chunk));
    chunks_.insert(chunks_.erase(chunks_.begin() + which), pieces.chunks_.begin(), pieces.chunks_.end());
    count_items();
  }

  void count_items() {
    starts_.assign(1, 0);
    for (const auto& chunk : chunks_) starts_.push_back(starts_.back() + chunk->size());
  }

  std::vector<std::shared_ptr<const Chunk>> chunks_;
  std::vector<size_t> starts_{0};  // of each chunk, then the size
};

}  // namespace grotto
