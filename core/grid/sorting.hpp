// Shell's sort, for the short lists of the logic. Each type that the library's sort is used for
// adds nearly a kilobyte to the page's download.
#pragma once

#include <utility>
#include <vector>

namespace pigeonhole {

template <class T>
void sortAscending(std::vector<T>& items) {
  size_t gap = 1;
  while (gap < items.size() / 9) gap = (3 * gap) + 1;
  for (; gap > 0; gap /= 3) {
    for (size_t next = gap; next < items.size(); ++next) {
      const T item = items[next];
      size_t at = next;
      for (; at >= gap && item < items[at - gap]; at -= gap) items[at] = items[at - gap];
      items[at] = item;
    }
  }
}

}  // namespace pigeonhole
