const range = (count: number) => Array.from({ length: count }, (_, n) => n + 1);

/** A ring in 20 stones, 10 metals and 10 sizes. The last of them is the cheapest, and size 3 in metal 1 is sold out. */
export const RING_CATALOG = [
  "id,variant_id,options,title,price,currency,stock",
  ...range(20).flatMap((stone) =>
    range(10).flatMap((metal) =>
      range(10).map((size) => {
        const options = `Stone=Stone ${stone}; Metal=Metal ${metal}; Size=Size ${size}`;
        const stock = metal === 1 && size === 3 ? 0 : 5;
        return `ring,${stone}-${metal}-${size},${options},Birthstone ring,${100 - stone - metal - size},USD,${stock}`;
      }),
    ),
  ),
];
