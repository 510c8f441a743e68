package io.headcount.run.trial;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.InFolder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An export in a language with a word list is counted with no options. */
class LanguagesTest extends InFolder {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Matricola;Reparto;Data assunzione;Data cessazione;Stato;Data di nascita | In forza | Cessato
          Personeelsnummer;Afdeling;Datum in dienst;Datum uit dienst;Status;Geboortedatum | In dienst | Uit dienst
          Numer pracownika;Dział;Data zatrudnienia;Data zwolnienia;Status;Data urodzenia | Zatrudniona | Zwolniony
          NR_EWIDENCYJNY;DZIAL;ZATRUDNIONY_OD;ZATRUDNIONY_DO;STAN;DATA_URODZENIA | PRACUJE | BYLY PRACOWNIK
          Sicil No;Departman;İşe Giriş Tarihi;İşten Çıkış Tarihi;Durumu;Doğum Tarihi | Çalışıyor | Ayrıldı
          SİCİL NO;BÖLÜM;İŞE GİRİŞ TARİHİ;İŞTEN ÇIKIŞ TARİHİ;DURUM;DOĞUM TARİHİ | AKTİF | AYRILDI
          sicil_no;bolum;ise_giris_tarihi;isten_cikis_tarihi;durum;dogum_tarihi | calisiyor | ayrildi
          Табельный номер;Подразделение;Дата приёма;Дата увольнения;Состояние;Дата рождения | Работа | Увольнение
          Таб. №;ОТДЕЛ;ДатаПриема;ДатаУвольнения;Статус;ДатаРождения | Отпуск по уходу за ребенком | УВОЛЕНА
          NIK;Departemen;Tanggal Masuk;Tanggal Keluar;Status;Tanggal Lahir | Aktif | Tidak Aktif
          Mã nhân viên;Phòng ban;Ngày vào làm;Ngày nghỉ việc;Trạng thái;Ngày sinh | Đang làm việc | Đã nghỉ việc
          MaNV;BoPhan;NgayVaoLam;NgayThoiViec;TinhTrang;NgaySinh | Dang lam viec | DA NGHI VIEC
          الرقم الوظيفي;الإدارة;تاريخ التعيين;تاريخ انتهاء الخدمة;الحالة;تاريخ الميلاد | على رأس العمل | مستقيلة
          رقم الموظف;الاداره;تاريخ الإلتحاق;تاريخ نهايه الخدمه;الحـــالة;تاريخ الولادة | علي راس العمل | مُستقيله
          """)
  void datesAndStatusesAreRead(String header, String present, String gone) {
    String roster =
        String.join(
            "~",
            header,
            "1;A;15.01.2020;;" + present + ";20.05.1990",
            "2;A;15.01.2020;30.06.2023;" + gone + ";21.05.1990",
            "3;A;15.01.2020;;" + gone + ";22.05.1990",
            "4;B;15.01.2190;;" + present + ";23.05.1990");
    assertThat(exports.tried(roster, "").said()).isEqualTo("A=1 B=0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # A script of its own is read under any header.
          id,dept,status~1,A,работает~2,A,уволен | A=1
          id,dept,status~1,A,نشط~2,A,مستقيل | A=1
          id,dept,status~1,A,Attivo~2,A,Cessato | UNCLEAR_STATUS
          # A word with two meanings is asked about.
          NIK,Departemen,Aktif~1,A,Ya~2,A,Tidak | A=1
          NIK,Departemen,Aktif~1,A,Y~2,A,T | UNCLEAR_STATUS
          NIK,Departemen,Status Karyawan,Aktif~1,A,Tetap,Y~2,A,Kontrak,T | UNCLEAR_STATUS
          id,dept,active~1,A,t~2,A,f | A=1
          Sicil No,Departman,Durum~1,A,Aktif~2,A,Emekli | UNCLEAR_STATUS
          Nr ewidencyjny,Dział,Status~1,A,Aktywny~2,A,Zwolnienie | UNCLEAR_STATUS
          Mã NV,Tên,Phòng ban~1,Trọng,A | POSSIBLE_VACANCY
          Personeelsnummer,Voornaam,Achternaam,Afdeling~1,Ada,Vrij,A~2,,Vacature,A | A=1
          Табельный номер,Отдел~5,A~7,A~Итого,2 | A=2
          """)
  void aFileSays(String roster, String said) {
    assertThat(exports.tried(roster, "").said()).isEqualTo(said);
  }
}
