import { expect, test } from "vitest";
import { readRoster } from "./roster";

const THREE = ["Ada", "Ben", "Cleo"];

test.each([
  "Ada\nBen\nCleo",
  "\ufeff Ada \r\n\r\n\r\nBen\u00a0\rCleo\n\n",
  "Ada, Ben, Cleo",
  "Ada, Ben, and Cleo.",
  "Ada,Love&amp;lace\nBen,Okri\nCleo,Lane",
  "Ada;Ben;Cleo;",
  "Ada\tBen\tCleo",
  "Ada,\nBen,\nCleo",
  "1. Ada\n2) Ben\n 10 Cleo",
  "1.Ada 2.Ben 3.Cleo",
  "- Ada\n• Ben\n* Cleo",
  "1\tAda\n2\tBen\n3\tCleo",
  "1,Ada\n2,Ben\n3,Cleo",
  "Name\nAda\nBen\nCleo",
  "Class 4b\n\nNames:\nAda\nBen\nCleo\nTotal: 3",
  "Monday group:\nAda\nBen\nCleo",
  "Ada Lovelace\nBen van Okri\nCleo",
  "LOVELACE Ada\nVAN OKRI Ben\nLANE Cleo",
  "Lovelace, Ada\nOkri, Ben\nLane, Cleo",
  "Name\n1. Lovelace, Ada\n2. Okri, Ben\n3. Lane, Cleo",
  "Lovelace, Ada\nOkri, Jr., Ben\nLane, Cleo",
  "Lovelace, Ada\nBen Okri\nLane, Cleo",
  '"Lovelace, Ada",4b\n"Okri, Ben",4b\n"Lane, Cleo",4b',
  "1\tLovelace, Ada\tF\n2\tOkri, Ben\tM\n3\tLane, Cleo\tF",
  "Ada\tLovelace\nBen\tChild\nCleo\tLane",
  "Ada,Lovelace,ada@school.example\nBen,Okri,\nCleo,Lane,cleo@school.example",
  "Green class\tAda\nGreen class\tBen\nGreen class\tCleo",
  "Register 2030\t\t\nNo.\tSurname\tFirst name\n1\tLovelace\tAda\n\t\t\n2\tOkri\tBen\n3\tLane\tCleo",
  "Name;Vorname;Geboren\nLovelace;Ada;1.2.2021\nOkri;Ben;3.4.2021\nName;Vorname;Geboren\nLane;Cleo;",
  "Student,Teacher\nAda Lovelace,Ms Day\nBen Okri,Ms Day\nCleo Lane,Ms Day",
  "Pupils\t\tMarks\nSurname\tFirst name\tMaths\nLovelace\tAda\t1\nOkri\tBen\t2\nLane\tCleo\t3",
  "Spring term\t\t\n\t\t\nAda\tLovelace\t1\nBen\tOkri\t2\nCleo\tLane\t3",
  "Ada\t\t\nBen\tOkri\t2\nCleo\tLane\t3",
  'Surname\t"First\nname"\tNote\nLovelace\tAda\t"Sits in front.\nGlasses"\nOkri\tBen\t\nLane\tCleo\t',
  '"Ada\nBen\nCleo"\n',
  "Ada, Ben et Cleo",
  "Ada, Ben y Cleo",
  "Ada, Ben e Cleo",
  "Ada, Ben i Cleo",
  "Classe de CE2\nNom;Prénom\nLovelace;Ada\nOkri;Ben\nLane;Cleo",
  "Lista de 3.º B\nApellidos y nombre\nGil Paz, Ada\nRuiz Gil, Ben\nPaz Ruiz, Cleo",
  "Elenco alunni\nCognome e nome\nDe Luca Ada\nRossi Ben\nGallo Cleo\nTotale: 3",
  "Klasa 3a\nImię i nazwisko\nAda Nowak\nBen Wójcik\nCleo Zając\nRazem: 3",
  "Nr\tNazwisko i imię\tOpiekun\n1\tNowak Ada\tJan\n2\tWójcik Ben\tOla\n3\tZając Cleo\tEwa",
])("%j", (pasted) => {
  expect(readRoster(pasted).names).toEqual(THREE);
});

test.each([
  ["", []],
  ["12\n13", []],
  ["Ada", ["Ada"]],
  ["Ada, Ben, Cleo\nDev, Ella, Finn\nGus", [...THREE, "Dev", "Ella", "Finn", "Gus"]],
  ["Mary Jane\nBen\nZoë\n李明", ["Mary Jane", "Ben", "Zoë", "李明"]],
  ["First name\nMary Jane\nAnna Lena", ["Mary Jane", "Anna Lena"]],
  ["Emma\nEmma\nEmma 2", ["Emma", "Emma", "Emma 2"]],
  ["Anna Smith\nAnna Smith\nBen\nben", ["Anna S.", "Anna S.", "Ben", "ben"]],
  ["Emma K.\nEmma L\nBen", ["Emma K.", "Emma L.", "Ben"]],
  ["Emma Smith\nEmma Stone\nEmma Ng\nBen Okri", ["Emma Sm.", "Emma St.", "Emma N.", "Ben"]],
  ["Ada\tLovelace\nAda\tByron\nBen\tOkri\nBen\tLee", ["Ada L.", "Ada B.", "Ben O.", "Ben L."]],
])("%j gives %j", (pasted, names) => {
  expect(readRoster(pasted).names).toEqual(names);
});

test("where it has to guess, the teacher can say otherwise", () => {
  const pasted = "Lovelace\tAda\nOkri\tBen";
  expect(readRoster(pasted).columns).toEqual([
    { index: 0, sample: "Lovelace" },
    { index: 1, sample: "Ada" },
  ]);
  expect(readRoster(pasted, 1).names).toEqual(["Ada", "Ben"]);
  expect(readRoster(pasted, "all").names).toEqual(["Lovelace", "Ada", "Okri", "Ben"]);
});
