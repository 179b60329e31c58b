<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.08">
 <BkToCstmrStmt>
  <GrpHdr>
   <MsgId>JUNE-53</MsgId>
   <CreDtTm>2025-07-01T06:00:00</CreDtTm>
  </GrpHdr>
  <Stmt>
   <Id>2025-06</Id>
   <CreDtTm>2025-07-01T06:00:00</CreDtTm>
   <FrToDt>
    <FrDtTm>2025-06-01T00:00:00</FrDtTm>
    <ToDtTm>2025-06-30T23:59:59</ToDtTm>
   </FrToDt>
   <Acct>
    <Id>
     <IBAN>NO9386011117947</IBAN>
    </Id>
    <Ccy>NOK</Ccy>
   </Acct>
   <Bal>
    <Tp>
     <CdOrPrtry>
      <Cd>OPBD</Cd>
     </CdOrPrtry>
    </Tp>
    <Amt Ccy="NOK">1000.00</Amt>
    <CdtDbtInd>CRDT</CdtDbtInd>
    <Dt>
     <Dt>2025-06-01</Dt>
    </Dt>
   </Bal>
   <Bal>
    <Tp>
     <CdOrPrtry>
      <Cd>CLBD</Cd>
     </CdOrPrtry>
    </Tp>
    <Amt Ccy="NOK">2289.70</Amt>
    <CdtDbtInd>CRDT</CdtDbtInd>
    <Dt>
     <Dt>2025-06-30</Dt>
    </Dt>
   </Bal>
   <Ntry>
    <Amt Ccy="NOK">1250.50</Amt>
    <CdtDbtInd>CRDT</CdtDbtInd>
    <Sts>
     <Cd>BOOK</Cd>
    </Sts>
    <BookgDt>
     <Dt>2025-06-02</Dt>
    </BookgDt>
    <AcctSvcrRef>B-02</AcctSvcrRef>
    <BkTxCd/>
    <NtryDtls>
     <TxDtls>
      <Amt Ccy="NOK">1250.50</Amt>
      <CdtDbtInd>CRDT</CdtDbtInd>
      <RltdPties>
       <Dbtr>
        <Pty>
         <Nm>ANNA LUNDE</Nm>
        </Pty>
       </Dbtr>
       <DbtrAcct>
        <Id>
         <IBAN>NO0215037577003</IBAN>
        </Id>
       </DbtrAcct>
      </RltdPties>
      <RmtInf>
       <Ustrd>Gave til</Ustrd>
       <Ustrd>sommerleiren</Ustrd>
      </RmtInf>
     </TxDtls>
    </NtryDtls>
   </Ntry>
   <Ntry>
    <Amt Ccy="NOK">400.00</Amt>
    <CdtDbtInd>CRDT</CdtDbtInd>
    <Sts>
     <Cd>BOOK</Cd>
    </Sts>
    <BookgDt>
     <Dt>2025-06-13</Dt>
    </BookgDt>
    <AcctSvcrRef>B-13</AcctSvcrRef>
    <BkTxCd/>
    <AddtlNtryInf>Samlet innbetaling</AddtlNtryInf>
   </Ntry>
   <Ntry>
    <Amt Ccy="NOK">75.00</Amt>
    <CdtDbtInd>CRDT</CdtDbtInd>
    <Sts>
     <Cd>BOOK</Cd>
    </Sts>
    <BookgDt>
     <Dt>2025-06-24</Dt>
    </BookgDt>
    <AcctSvcrRef>B-24</AcctSvcrRef>
    <BkTxCd/>
    <NtryDtls>
     <TxDtls>
      <Amt Ccy="NOK">75.00</Amt>
      <CdtDbtInd>CRDT</CdtDbtInd>
      <RltdPties>
       <Dbtr>
        <Pty>
         <Nm>Turid Nes</Nm>
        </Pty>
       </Dbtr>
      </RltdPties>
      <RmtInf>
       <Ustrd>NOTPROVIDED</Ustrd>
      </RmtInf>
     </TxDtls>
    </NtryDtls>
   </Ntry>
   <Ntry>
    <Amt Ccy="NOK">435.80</Amt>
    <CdtDbtInd>DBIT</CdtDbtInd>
    <Sts>
     <Cd>BOOK</Cd>
    </Sts>
    <BookgDt>
     <Dt>2025-06-25</Dt>
    </BookgDt>
    <AcctSvcrRef>B-25</AcctSvcrRef>
    <BkTxCd/>
    <NtryDtls>
     <TxDtls>
      <Amt Ccy="NOK">435.80</Amt>
      <CdtDbtInd>DBIT</CdtDbtInd>
      <RltdPties>
       <Cdtr>
        <Pty>
         <Nm>Byggvare</Nm>
        </Pty>
       </Cdtr>
      </RltdPties>
      <RmtInf>
       <Ustrd>Varekjøp</Ustrd>
      </RmtInf>
     </TxDtls>
    </NtryDtls>
   </Ntry>
   <Ntry>
    <Amt Ccy="NOK">90.00</Amt>
    <CdtDbtInd>CRDT</CdtDbtInd>
    <Sts>
     <Cd>PDNG</Cd>
    </Sts>
    <BookgDt>
     <Dt>2025-06-30</Dt>
    </BookgDt>
    <BkTxCd/>
    <NtryDtls>
     <TxDtls>
      <Amt Ccy="NOK">90.00</Amt>
      <CdtDbtInd>CRDT</CdtDbtInd>
      <RltdPties>
       <Dbtr>
        <Pty>
         <Nm>Hanna Müller</Nm>
        </Pty>
       </Dbtr>
      </RltdPties>
     </TxDtls>
    </NtryDtls>
   </Ntry>
  </Stmt>
 </BkToCstmrStmt>
</Document>
