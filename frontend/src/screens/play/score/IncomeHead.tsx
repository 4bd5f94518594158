/** The headings of a table of powers' incomes and treasuries. */
export function IncomeHead() {
  return (
    <thead>
      <tr>
        <th scope="col">
          <span class="visually-hidden">Power</span>
        </th>
        <th scope="col">Income</th>
        <th scope="col">Treasury</th>
      </tr>
    </thead>
  );
}
