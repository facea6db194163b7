import type { Unit } from '../lesson.ts';

export const variants: Unit = {
  title: ['Killers and jigsaws', '杀手数独和锯齿数独', '殺手數獨和鋸齒數獨'],
  lessons: [
    {
      id: 'cage-combination',
      technique: 'cage-combination',
      variant: 'killer',
      title: ['Cage combinations', '笼内组合', '籠內組合'],
      shows: 'all',
      example: [
        [
          'In a killer, dashed lines mark cages. The digits in a cage all differ, and add up to the small number in its corner. {cage}.',
          '杀手数独里，虚线围出一个个笼。笼里的数字各不相同，加起来等于角上的小数字。{cage}。',
          '殺手數獨裡，虛線圍出一個個籠。籠裡的數字各不相同，加起來等於角上的小數字。{cage}。',
        ],
        [
          'List every set of digits that makes that sum. {ways}.',
          '把能凑成这个和的各组数字都列出来。{ways}。',
          '把能湊成這個和的各組數字都列出來。{ways}。',
        ],
        [
          'Now look around the cage. {inside}, and {has}. So {out}.',
          '再看笼的周围。{inside}，而{has}。所以{out}。',
          '再看籠的周圍。{inside}，而{has}。所以{out}。',
        ],
        [
          'A candidate that is in none of the sets that remain is false. So {move}.',
          '剩下的组合都用不到的候选数，就不成立。所以{move}。',
          '剩下的組合都用不到的候選數，就不成立。所以{move}。',
        ],
      ],
      spotting: [
        [
          'Start with small cages whose sums are very low or very high. Those have the fewest sets, and often only one.',
          '先看格子少、和又特别小或特别大的笼。它们的组合最少，常常只有一种。',
          '先看格子少、和又特別小或特別大的籠。它們的組合最少，常常只有一種。',
        ],
        [
          'Come back to a cage whenever a digit is written in it or in sight of it. While you play, select a cage to see its sets and cross them out.',
          '笼里或看得到它的地方每填一个数字，就回头再看一次。做题时选中一个笼，可以看到它的组合，并逐个划掉。',
          '籠裡或看得到它的地方每填一個數字，就回頭再看一次。解題時選取一個籠，可以看到它的組合，並逐個劃掉。',
        ],
      ],
      trap: [
        [
          '{cage}, and {way}. It is tempting to {lure}.',
          '{cage}，而 {way}。很容易就想{lure}。',
          '{cage}，而 {way}。很容易就想{lure}。',
        ],
        [
          'But the first set that you think of need not be the only one. {ways}.',
          '可是最先想到的组合，未必是唯一的组合。{ways}。',
          '可是最先想到的組合，未必是唯一的組合。{ways}。',
        ],
        [
          '{answer}. List every set before you strike anything.',
          '{answer}。先把组合列全，再删候选数。',
          '{answer}。先把組合列全，再刪候選數。',
        ],
      ],
    },
    {
      id: 'innies',
      technique: 'innies',
      also: ['outies'],
      variant: 'killer',
      title: ['The rule of 45', '45 法则', '45 法則'],
      shows: 'none',
      example: [
        [
          'Every row, column and box holds each digit once, so you know its sum before you start. {house}.',
          '每行、每列、每宫都是每个数字各一个，所以不用填就知道它的总和。{house}。',
          '每列、每行、每宮都是每個數字各一個，所以不用填就知道它的總和。{house}。',
        ],
        [
          'Find the cages that lie wholly inside it. {cages}.',
          '找出完全在它里面的笼。{cages}。',
          '找出完全在它裡面的籠。{cages}。',
        ],
        [
          'They cover all of it but one cell, which is called an innie. {rest}, so {move}.',
          '这些笼只差一格就把它盖满，这一格叫内格。{rest}，所以 {move}。',
          '這些籠只差一格就把它蓋滿，這一格叫內格。{rest}，所以 {move}。',
        ],
        [
          'It works the other way too. {other}, and {cover}.',
          '反过来也行。{other}，而{cover}。',
          '反過來也行。{other}，而{cover}。',
        ],
        [
          'They cover all of it and one cell more, which is called an outie. {excess}, so {outie}.',
          '这些笼把它盖满后还多出一格，这一格叫外格。{excess}，所以 {outie}。',
          '這些籠把它蓋滿後還多出一格，這一格叫外格。{excess}，所以 {outie}。',
        ],
      ],
      spotting: [
        [
          'Run your eye along the edge of each box, and of the outer rows and columns. Look for an edge that only one cage crosses.',
          '沿着每一宫的边，以及最外面几行几列的边看一遍，找只有一个笼跨过的边。',
          '沿著每一宮的邊，以及最外面幾列幾行的邊看一遍，找只有一個籠跨過的邊。',
        ],
        [
          'Two or three rows or boxes together work too, with twice or three times the total. If several cells are left, you learn their sum, as if they were one more cage.',
          '两三行或两三宫合在一起也行，总和就是两倍、三倍。如果剩下不止一格，得到的是它们的和，好比又多了一个笼。',
          '兩三列或兩三宮合在一起也行，總和就是兩倍、三倍。如果剩下不只一格，得到的是它們的和，好比又多了一個籠。',
        ],
      ],
      trap: [
        [
          '{house}, and {cages}. One of its cells is left, and it is tempting to {lure}.',
          '{house}，而{cages}。里面只剩一格，很容易就想{lure}。',
          '{house}，而{cages}。裡面只剩一格，很容易就想{lure}。',
        ],
        [
          'But one of those cages sticks out: {stray}. Its digit was taken away with the rest, though it is no part of the total.',
          '可是有一个笼伸到了外面：{stray}。它不在总和里，却被一起减掉了。',
          '可是有一個籠伸到了外面：{stray}。它不在總和裡，卻被一起減掉了。',
        ],
        [
          '{answer}. You had found only their difference. Follow each cage all the way round.',
          '{answer}。刚才算出的只是两格的差。每个笼都要沿着边看完整。',
          '{answer}。剛才算出的只是兩格的差。每個籠都要沿著邊看完整。',
        ],
      ],
    },
    {
      id: 'leftovers',
      technique: 'leftovers',
      variant: 'jigsaw',
      title: ['The law of leftovers', '割补法', '割補法'],
      shows: 'digit',
      example: [
        [
          'In a jigsaw the boxes are bent into regions, and each region still holds every digit once. Look at {lines}.',
          '锯齿数独的宫是不规则的，但每一宫里仍然是每个数字各一个。请看{lines}。',
          '鋸齒數獨的宮是不規則的，但每一宮裡仍然是每個數字各一個。請看{lines}。',
        ],
        [
          '{regions} cover nearly the same ground. There are as many regions as lines, so the two hold exactly the same digits.',
          '{regions}占的地方和它们差不多。宫数和线数一样多，所以两边的数字完全相同。',
          '{regions}佔的地方和它們差不多。宮數和線數一樣多，所以兩邊的數字完全相同。',
        ],
        [
          'Take away the cells that they share. Of the lines, {a}. Of the regions, {b}. These two groups must hold the same digits.',
          '去掉两边共有的格子。线这一边，{a}；宫这一边，{b}。这两组格子里的数字一定相同。',
          '去掉兩邊共有的格子。線這一邊，{a}；宮這一邊，{b}。這兩組格子裡的數字一定相同。',
        ],
        [
          '{lacks}. So it is not in the other group either, and {move}.',
          '{lacks}。那么另一组里也没有它，{move}。',
          '{lacks}。那麼另一組裡也沒有它，{move}。',
        ],
      ],
      spotting: [
        [
          'Lay a ruler between two rows or two columns, starting near an edge of the grid. Look for a place where only a few cells poke across it.',
          '从盘面的边上开始，想象把一把尺子放在两行或两列之间，找只有少数几格越过尺子的位置。',
          '從盤面的邊上開始，想像把一把尺放在兩列或兩行之間，找只有少數幾格越過尺的位置。',
        ],
        [
          'Compare the two groups in both directions. A digit that one group cannot have is missing from the other, and a digit that is written in one must be in the other.',
          '两组格子要来回比较：一组填不了的数字，另一组也没有；一组已经填了的数字，另一组也一定有。',
          '兩組格子要來回比較：一組填不了的數字，另一組也沒有；一組已經填了的數字，另一組也一定有。',
        ],
      ],
      trap: [
        [
          'Compare {lines} with {regions}. Of the lines, {a}. Of the regions, {b}.',
          '比较{lines}和{regions}。线这一边，{a}；宫这一边，{b}。',
          '比較{lines}和{regions}。線這一邊，{a}；宮這一邊，{b}。',
        ],
        [
          '{holds}, so the other group has that digit too. It is tempting to {lure}.',
          '{holds}，所以另一组里也有这个数字。很容易就想{lure}。',
          '{holds}，所以另一組裡也有這個數字。很容易就想{lure}。',
        ],
        [
          'But the law matches the groups, and does not say which cell gets which digit. {answer}.',
          '可是割补法只说两组数字相同，没有说哪一格对哪一格。{answer}。',
          '可是割補法只說兩組數字相同，沒有說哪一格對哪一格。{answer}。',
        ],
      ],
    },
  ],
};
