const rest = { key: "spread", a: 1 };
const Parts = { Item: "item" };
const _under = "under";
let count = 0;

export const automatic = [
  <p text="x&amp;y&#x41;&#66;&bogus;&euro;&quot; \1
     z" on data-x='2' svg:href="3" inner=<b/> {...{ get late() { return count; } }}>  one &nbsp;
     two  

     {/* nothing */} {count++}{...[2, 3]}
  </p>,
  <p key={count++} id={count++} {...rest}>{count++}</p>,
  <p {...rest} key="after">{1}{2}</p>,
  <p {...{ known: 1 }} key />,
  <p children="lost">{...[1]}</p>,
  <></>,
  <> <Parts.Item<string> /></>,
  [<svg:path />, <Web-thing />, <_under />],
  (<p handler={(): void => {}} />).jsx[1].handler.name,
];
