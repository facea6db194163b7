#pragma once

#include <string_view>

namespace pigeonhole::book {

/// A sheet fits inside the margins of both A4, which is narrower, and Letter, which is shorter. So a book has
/// the same pages on either. A grid gives way to the rules and the code beside it, and nothing overflows.
inline constexpr std::string_view styleSheet = R"css(
@page { margin: 14mm }
* { box-sizing: border-box; margin: 0 }
html { color: #000; font: 10pt/1.3 system-ui, "Helvetica Neue", Arial, sans-serif; text-size-adjust: none }
svg { display: block }
a { color: inherit }

.sheet { display: grid; grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr); gap: 3.5mm;
  width: 180mm; height: 248mm; margin: auto; break-inside: avoid }
.sheet + .sheet { break-before: page }
header, footer, h3 { display: flex; gap: 2.5mm; align-items: baseline; white-space: nowrap }
header { padding-bottom: 1mm; border-bottom: .6pt solid; font-size: 13pt }
h1, h2, .title, .name { min-width: 0; overflow: hidden; text-overflow: ellipsis; font: inherit }
h1, .title { flex: 1; font-weight: 700 }
h2 { flex: none }
footer { font-size: 8pt }
.folio, .grade { margin-left: auto }

.slots { display: grid; grid-template: repeat(var(--down), minmax(0, 1fr)) / repeat(var(--across), minmax(0, 1fr));
  gap: 4mm 8mm }
article { display: grid; gap: 1.2mm 0; align-content: start; min-height: 0;
  grid-template: "head head" auto "grid grid" minmax(0, var(--grid)) "rules code" auto / minmax(0, 1fr) auto }
h3 { grid-area: head; min-width: 0; font: inherit }
h3 b { font-size: 1.25em; line-height: 1 }
.grid { grid-area: grid; min-height: 0 }
.grid svg { width: 100%; height: 100% }
.rules { grid-area: rules; font-size: var(--small); line-height: 1.25 }
.code { grid-area: code; margin: 1mm 0 0 2.5mm }

.per-1 { --across: 1; --down: 1; --grid: 180mm; --small: 11pt; font-size: 14pt }
.per-1 article { row-gap: 3mm }
.per-2 { --across: 1; --down: 2; --small: 10pt; font-size: 12pt; row-gap: 8mm }
.per-2 article { gap: 3mm 6mm; grid-template: "grid head" auto "grid rules" minmax(0, 1fr) "grid code" auto / 111mm minmax(0, 1fr) }
.per-2 h3 { flex-wrap: wrap }
.per-2 .name { order: 1; width: 100% }
.per-2 .code { margin: 0 0 1mm }
.per-4 { --across: 2; --down: 2; --grid: 86mm; --small: 7.5pt; row-gap: 5mm }
.per-6 { --across: 2; --down: 3; --grid: 69mm; --small: 6.5pt; font-size: 9pt }
.per-6 article { grid-template-areas: "head ." "grid code" "rules rules"; grid-template-columns: minmax(0, var(--grid)) auto;
  justify-content: center; row-gap: .8mm }
.per-6 .rules { width: 0; min-width: 100% }
.per-6 .code { align-self: end; margin-bottom: .5mm }
.per-12 { --across: 3; --down: 4; --grid: 50mm; font-size: 8pt; row-gap: 3mm }
.per-12 article { grid-template-columns: var(--grid) 0; justify-content: center; row-gap: .5mm }

.per-3 { --across: 1; --down: 3 }
.notes { --small: 8.5pt }
.notes article { grid-template: "head head" auto "code rules" auto / auto minmax(0, 1fr) }
.notes .code { margin: 1mm 3mm 0 0 }

@media screen {
  html { background: #d8d8d8 }
  .sheet { box-sizing: content-box; margin: 6mm auto; padding: 14mm; background: #fff; box-shadow: 0 1px 4px #0005 }
}
)css";

}  // namespace pigeonhole::book
