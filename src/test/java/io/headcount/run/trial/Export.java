package io.headcount.run.trial;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A random company as some HR system would export it, with columns that only look as if they
 * mattered.
 *
 * @param answers the options that say what the columns really are
 * @param counts on {@link #DAY}, as in "A=1 B=0"
 */
public record Export(List<String> header, List<String> rows, List<Option> answers, String counts) {
  public static final LocalDate DAY = LocalDate.of(2022, 6, 15);

  /** Rows that tell something, under columns whose other rows do not. */
  public static final List<String> TELLING =
      List.of(
          "hr_flag~Active~RIF",
          "hr_flag~Active~Z9",
          "Phase~Active~Terminated",
          "Phase~~Terminated",
          "Phase~Terminated~Active",
          "Phase~Terminated~new desk",
          "Off Roll~Active~2020-01-31",
          "X1~~2020-01-31",
          "X1~2020-01-31~",
          "Leave Flag~0~1",
          "Terminated~~2020-01-31",
          "Terminated~~Y",
          "Department_Name~Alpha~Beta",
          "Tila~töissä~eronnut",
          "Exit Date~31-DEC-99~",
          "Exit Date~03/07/2022~25/12/2021",
          "Hire Date~2022-06-15T22:00:00Z~2020-01-06T09:12:00Z",
          "Status,Badge Used~Active,2021-01-04~Active,",
          "Status,Badge Used~Terminated,~Active,2021-01-04",
          "Exit Date,Exit Reason~,Unk~,Pay",
          "Hire Date,Position Start Date~2020-01-01,2020-01-01~2020-01-01,2040-06-01",
          "Primary Job~N~P",
          "Employment Status,Stat~Full-Time,A~Full-Time,T");

  /**
   * Names for the id, department, start, end and status, and the words for present and gone; then
   * for a first name, pay, gender, a row's key, the old department and the date of birth.
   */
  private static final List<List<String>> LANGUAGES =
      Stream.of(
              "Employee ID,Department,Hire Date,Exit Date,Status,Active,Terminated,First Name,Salary,Gender,ID,Old Department,Birth Date",
              "EmployeID,Dept_Name,DateOfJoin,DateOfExit,Stage,On Leave,Left,Forename,Total Income,Sex,Row Key,Previous Department,DOB",
              "Badge,Crew,Onboarded On,Offboarded On,Phase,Active,Wound up,Nickname,Pay Rate,Gender,EmployeeKey,Old Crew,Born",
              "Employee ID,Department,Onboarded On,Quit Date,Phase,Active,Resigned,Surname,Bonus,Gender,Row Key,Old Department,Born",
              "사번,부서,입사일,퇴사일,재직상태,재직,퇴사,이름,연봉,성별,순번,이전부서,생년월일",
              "社員番号,部署,入社日,退職日,在籍区分,在籍,退職,氏名,給与,性別,連番,旧部署,生年月日",
              "工号,部门,入职日期,离职日期,在职状态,在职,离职,姓名,工资,性别,序号,原部门,出生日期",
              "Personalnummer,Abteilung,Eintritt,Austritt,Status,aktiv,ausgeschieden,Vorname,Gehalt,Geschlecht,Zeile,Alte Abteilung,Geburtsdatum",
              "Matricule,Service,Date d'entrée,Date de sortie,Statut,Actif,Sorti,Prénom,Salaire,Sexe,Ligne,Ancien service,Date de naissance",
              "ID Empleado,Departamento,Fecha de Alta,Fecha de Baja,Estado,Activo,Baja,Nombre,Salario,Sexo,Fila,Departamento anterior,Fecha de nacimiento",
              "Matrícula,Setor,Data de Admissão,Data de Demissão,Situação,Ativo,Demitido,Nome,Salário,Sexo,Linha,Setor anterior,Data de nascimento",
              "Tunnus,Osasto,Alkoi,Päättyi,Tila,töissä,eronnut,Etunimi,Palkka,Sukupuoli,Rivi,Vanha osasto,Syntynyt",
              "Azonosító,Részleg,Belépés,Kilépés,Állapot,dolgozik,kilépett,Keresztnév,Fizetés,Neme,Sorszám,Régi részleg,Született",
              "Namba,Idara,Alianza,Aliondoka,Hali,kazini,ameondoka,Jina,Mshahara,Jinsia,Mstari,Idara ya zamani,Kuzaliwa")
          .map(words -> List.of(words.split(",", -1)))
          .toList();

  private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

  private static final List<String> FIRST_NAMES =
      List.of("Aino", "Bo", "Cy", "Vago", "Eino", "Ilta", "Otso");

  private record Job(
      int person, String dept, String oldDept, LocalDate start, LocalDate end, boolean isGone) {
    boolean counts() {
      return !start.isAfter(DAY) && (end == null ? !isGone : !end.isBefore(DAY));
    }
  }

  public static Export of(Random random) {
    List<String> words = LANGUAGES.get(random.nextInt(LANGUAGES.size()));
    boolean hasDates = random.nextInt(4) > 0;
    boolean hasStatus = !hasDates || random.nextBoolean();
    boolean isHistory = hasDates && !hasStatus && random.nextBoolean();
    // In a history with no end dates, only the id keeps a person who has moved from counting twice.
    boolean hasEnds = hasDates && !(isHistory && random.nextBoolean());
    String id = isHistory && random.nextBoolean() ? "Kenmerk" : words.get(0);
    List<Job> jobs = jobs(random, hasDates, isHistory, hasEnds || hasStatus);
    Map<String, Function<Job, Object>> columns = new LinkedHashMap<>();
    List<Option> answers =
        new ArrayList<>(List.of(Setting.ID_COLUMN.to(id), Setting.DEPT_COLUMN.to(words.get(1))));
    columns.put(id, job -> "E" + (100 + job.person()));
    columns.put(words.get(1), Job::dept);
    if (hasDates) {
      columns.put(words.get(2), Job::start);
    }
    if (hasEnds) {
      columns.put(words.get(3), job -> Objects.toString(job.end(), ""));
    }
    if (hasStatus) {
      columns.put(words.get(4), job -> words.get(job.isGone() ? 6 : 5));
      answers.add(Setting.LEFT_WHEN.to(words.get(4) + "=" + words.get(6)));
    }
    answers.add(Setting.START_COLUMN.to(hasDates ? words.get(2) : Setting.NONE));
    answers.add(Setting.END_COLUMN.to(hasEnds ? words.get(3) : Setting.NONE));
    answers.add(Setting.STATUS_COLUMN.to(hasStatus ? words.get(4) : Setting.NONE));
    List<Function<Job, Object>> misleading =
        List.of(
            job -> FIRST_NAMES.get(job.person() * 5 % FIRST_NAMES.size()),
            job -> 41_000 + job.person() * 7 % 23 * 500,
            job -> job.person() % 3 == 0 ? "Mies" : "Nainen",
            job -> 9000 + jobs.indexOf(job),
            Job::oldDept,
            job -> LocalDate.of(1971 + job.person(), 2, 3));
    for (int at = 0; at < misleading.size(); at++) {
      if (random.nextBoolean()) {
        columns.put(words.get(7 + at), misleading.get(at));
      }
    }
    if (columns.containsKey(words.get(7))) {
      answers.add(Setting.ONLY.to(words.get(7) + "!=(vacant)"));
    }
    List<String> header = new ArrayList<>(columns.keySet());
    Collections.shuffle(header, random);
    Map<String, Long> counts = new TreeMap<>();
    jobs.forEach(job -> counts.merge(job.dept(), job.counts() ? 1L : 0L, Long::sum));
    return new Export(
        header,
        jobs.stream()
            .map(
                job ->
                    header.stream()
                        .map(name -> columns.get(name).apply(job).toString())
                        .collect(joining(",")))
            .toList(),
        answers,
        counts.entrySet().stream().map(Object::toString).collect(joining(" ")));
  }

  /** With every date moved as far as another day is from {@link #DAY}. */
  public List<String> rowsAround(LocalDate day) {
    long days = ChronoUnit.DAYS.between(DAY, day);
    return rows.stream()
        .map(
            row ->
                DATE.matcher(row)
                    .replaceAll(date -> LocalDate.parse(date.group()).plusDays(days).toString()))
        .toList();
  }

  /** A row as a topic's record. */
  public static String json(List<String> header, String row) {
    String[] cells = row.split(",", -1);
    return IntStream.range(0, cells.length)
        .mapToObj(at -> "\"" + header.get(at) + "\":\"" + cells[at] + "\"")
        .collect(joining(",", "{", "}"));
  }

  public String text(List<String> some) {
    return String.join(",", header) + "~" + String.join("~", some);
  }

  /** The first person stays, so that no company is empty. */
  private static List<Job> jobs(
      Random random, boolean hasDates, boolean isHistory, boolean hasLeavers) {
    List<Job> jobs = new ArrayList<>();
    for (int person = 0, people = 2 + random.nextInt(20); person < people; person++) {
      LocalDate start =
          DAY.minusDays(10).plusMonths(hasDates && person > 0 ? random.nextInt(36) - 30 : -40);
      String dept = "Unit " + random.nextInt(3);
      String oldDept = "Unit " + random.nextInt(3);
      if (isHistory && random.nextBoolean()) {
        jobs.add(new Job(person, oldDept, "", start.minusMonths(9), start.minusDays(1), false));
      }
      boolean isGone = hasLeavers && person > 0 && random.nextInt(3) == 0;
      jobs.add(
          new Job(
              person,
              dept,
              oldDept,
              start,
              isGone && hasDates ? start.plusMonths(1 + random.nextInt(14)) : null,
              isGone));
    }
    return jobs;
  }
}
